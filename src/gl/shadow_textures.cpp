#include "gl/shadow_textures.hpp"

#include <algorithm>

#include "gl/canvas.hpp"
#include "gl/textures.hpp"

namespace mirrorlab {

ShadowTextures::Entry::Entry(const Format& wanted) : format(wanted) {
    const GLint bound = getInteger(GL_TEXTURE_BINDING_2D);
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, format.width, format.height, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_R_TO_TEXTURE);
    // GL clamps the depth of a point that is outside the map's range, so it may equal what the map was cleared to.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, format.startsDark ? GL_LESS : GL_LEQUAL);
    glTexParameteri(GL_TEXTURE_2D, GL_DEPTH_TEXTURE_MODE, GL_INTENSITY);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, format.isSmooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, format.isSmooth ? GL_LINEAR : GL_NEAREST);
    setWrap(GL_TEXTURE_2D, GL_CLAMP_TO_EDGE);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(bound));

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture.name(), 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

void ShadowTextures::beginDrawing(std::size_t tile, const ShadowMap& map, bool isSmooth) {
    const Format format{map.width, map.height, isSmooth, map.startsDark};
    if (!entries_.contains(tile)) entries_.emplace(tile, take(format));
    Entry& entry = entries_.at(tile);
    if (entry.format != format) putBy(std::exchange(entry, take(format)));
    glBindFramebuffer(GL_FRAMEBUFFER, entry.framebuffer.name());
    glViewport(0, 0, map.width, map.height);
}

ShadowTextures::Entry ShadowTextures::take(const Format& format) {
    const auto spare =
        std::find_if(spares_.begin(), spares_.end(), [&](const Entry& entry) { return entry.format == format; });
    if (spare == spares_.end()) return Entry(format);
    Entry entry = std::move(*spare);
    spares_.erase(spare);
    return entry;
}

void ShadowTextures::putBy(Entry entry) {
    constexpr double mostTexels = 2e7;  // 80 MB
    constexpr std::size_t mostSpares = 128;
    const auto texelsOf = [](const Entry& spare) {
        return static_cast<double>(spare.format.width) * spare.format.height;
    };

    spares_.push_back(std::move(entry));
    double texels = 0;
    for (const Entry& spare : spares_) texels += texelsOf(spare);
    while (texels > mostTexels || spares_.size() > mostSpares) {
        texels -= texelsOf(spares_.front());
        spares_.pop_front();
    }
}

Samples<float> ShadowTextures::read(std::size_t tile) const {
    const Entry& entry = entries_.at(tile);
    glBindFramebuffer(GL_FRAMEBUFFER, entry.framebuffer.name());
    return readBoundDepth(entry.format.width, entry.format.height);
}

}  // namespace mirrorlab
