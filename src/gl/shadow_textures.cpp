#include "gl/shadow_textures.hpp"

#include "gl/canvas.hpp"
#include "gl/textures.hpp"

namespace mirrorlab {

void ShadowTextures::beginDrawing(std::size_t tile, const ShadowMap& map, bool isSmooth) {
    Entry& entry = entries_[tile];
    glBindFramebuffer(GL_FRAMEBUFFER, entry.framebuffer.name());
    glViewport(0, 0, map.width, map.height);
    if (entry.width == map.width && entry.height == map.height && entry.isSmooth == isSmooth) return;

    entry.width = map.width;
    entry.height = map.height;
    entry.isSmooth = isSmooth;
    const GLint bound = getInteger(GL_TEXTURE_BINDING_2D);
    bind(tile);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, map.width, map.height, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT,
                 nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_R_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_DEPTH_TEXTURE_MODE, GL_INTENSITY);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, isSmooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, isSmooth ? GL_LINEAR : GL_NEAREST);
    setWrap(GL_TEXTURE_2D, GL_CLAMP_TO_EDGE);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(bound));

    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, entry.texture.name(), 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

Samples<float> ShadowTextures::read(std::size_t tile) const {
    const Entry& entry = entries_.at(tile);
    glBindFramebuffer(GL_FRAMEBUFFER, entry.framebuffer.name());
    return readBoundDepth(entry.width, entry.height);
}

}  // namespace mirrorlab
