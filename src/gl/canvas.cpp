#include "gl/canvas.hpp"

#include <stdexcept>

#include "gl/pipeline.hpp"
#include "gl/textures.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

constexpr int samplesPerPixel = 4;
constexpr int fewestStencilBits = 3;  // a level, the mask and the lit bit

/// GL gives the bottom row first.
template <class Value>
void readTopDown(std::vector<Value>& values, const Viewport& viewport, GLenum format, GLenum type) {
    const std::ptrdiff_t width = viewport.width, height = viewport.height;
    values.resize(static_cast<std::size_t>(width * height));
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, viewport.width, viewport.height, format, type, values.data());
    for (std::ptrdiff_t row = 0; row < height / 2; ++row)
        std::swap_ranges(values.begin() + row * width, values.begin() + (row + 1) * width,
                         values.end() - (row + 1) * width);
}

/// Between the bound framebuffers. GL says that write masks do not apply to this, but a driver may apply them anyway.
void blitUnmasked(const Rect& from, const Rect& to, GLbitfield buffers, GLenum filter = GL_NEAREST) {
    glPushAttrib(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glStencilMask(~0U);
    glBlitFramebuffer(from.x, from.y, from.x + from.width, from.y + from.height, to.x, to.y, to.x + to.width,
                      to.y + to.height, buffers, filter);
    glPopAttrib();
}

Rect wholeOf(const Viewport& viewport) { return {0, 0, viewport.width, viewport.height}; }

}  // namespace

TextureTarget::TextureTarget(const Viewport& viewport, bool withDepth)
    : width(viewport.width), height(viewport.height) {
    if (viewport.capabilities.framebuffers) glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.emplace().name());
    const auto add = [&](const GlTexture& texture, GLint format, GLenum layout, GLenum type, GLenum attachment) {
        glBindTexture(GL_TEXTURE_2D, texture.name());
        glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, layout, type, nullptr);
        for (const GLenum filter : {GLenum{GL_TEXTURE_MIN_FILTER}, GLenum{GL_TEXTURE_MAG_FILTER}})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
        setWrap(GL_TEXTURE_2D, GL_CLAMP_TO_EDGE);
        if (framebuffer) glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.name(), 0);
    };
    add(color, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_COLOR_ATTACHMENT0);
    if (withDepth)
        add(depth.emplace(), GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, GL_DEPTH_STENCIL_ATTACHMENT);
}

Canvas::Canvas(Driver& driver, Target target, int width, int height, bool antialiasing)
    : driver_(&driver), viewport_{width, height}, target_(target), antialiasing_(antialiasing) {
    if (target == Target::Memory && !driver.framebuffers)
        throw std::runtime_error("this graphics driver cannot draw without a window: it lacks framebuffer objects");
    bool inMemory = driver.framebuffers;
    if (target != Target::Memory) {
        beginDrawing();
        // A driver can be set to antialias every window. Nothing can be copied into such a window from memory.
        if (getInteger(GL_SAMPLE_BUFFERS) != 0) {
            antialiasing = false;
            inMemory = false;
        }
    }
    if (antialiasing && driver.offers(driver.framebuffers && getInteger(GL_MAX_SAMPLES) > 1, "multisampling"))
        multisampled_ = attach(std::min(samplesPerPixel, getInteger(GL_MAX_SAMPLES)));
    if (inMemory || multisampled_) plain_ = attach(0);

    beginDrawing();
    viewport_.stencilBits = std::min(getInteger(GL_STENCIL_BITS), 8);  // GLUT_STENCIL promises only one
    if (viewport_.stencilBits < fewestStencilBits)
        throw std::runtime_error(
            fmt::format("this display's stencil buffer has {} bits, and mirrors need {}; set it to 24-bit colour, or "
                        "update the graphics driver",
                        viewport_.stencilBits, fewestStencilBits));
}

Canvas::Attachments Canvas::attach(int samples) const {
    // GL keeps its errors until they are read. Those from earlier calls are not this canvas's fault.
    constexpr int mostOldErrors = 16;
    for (int old = 0; old < mostOldErrors; ++old)
        if (glGetError() == GL_NO_ERROR) break;
    Attachments made;
    glBindFramebuffer(GL_FRAMEBUFFER, made.framebuffer.name());
    const auto add = [&](const GlRenderbuffer& buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, viewport_.width, viewport_.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    if (samples > 0) {
        add(made.colorSamples, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    } else {
        // Samples may be averaged only into their own format. llvmpipe is content with a texture of no stated size, and
        // gives that a window's order of colours, which it copies far faster.
        const GLint format = driver_->isLlvmpipe ? GL_RGBA : GL_RGBA8;
        glBindTexture(GL_TEXTURE_2D, made.color.name());
        glTexImage2D(GL_TEXTURE_2D, 0, format, viewport_.width, viewport_.height, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                     nullptr);
        // The default filter asks for mipmaps, and some drivers refuse to draw into a texture that lacks them.
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, made.color.name(), 0);
        glBindTexture(GL_TEXTURE_2D, 0);  // or whoever next switches texturing on would read from the canvas
    }
    add(made.depthAndStencil, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    if (glGetError() != GL_NO_ERROR || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw std::runtime_error(
            fmt::format("this graphics driver cannot hold a picture of {}x{}; choose a smaller --size{}",
                        viewport_.width, viewport_.height, samples > 0 ? ", or --set antialiasing=false" : ""));
    return made;
}

void Canvas::beginDrawing() const {
    GLuint framebuffer = 0;  // the window's
    if (plain_) framebuffer = plain_->framebuffer.name();
    if (multisampled_) framebuffer = multisampled_->framebuffer.name();
    if (glBindFramebuffer != nullptr) glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, viewport_.width, viewport_.height);
}

void Canvas::averageSamples(GLbitfield buffers) const {
    // Samples can be averaged only into a buffer of the very same format, which the window's may not be.
    if (multisampled_ && plain_) blit(multisampled_->framebuffer.name(), plain_->framebuffer.name(), buffers);
}

void Canvas::resolve(GLbitfield buffers) const {
    averageSamples(buffers);
    if (plain_ && target_ == Target::Window) showAgain();
}

void Canvas::showAgain() const {
    if (plain_ && target_ != Target::Memory) blit(plain_->framebuffer.name(), 0, GL_COLOR_BUFFER_BIT);
    glViewport(0, 0, viewport_.width, viewport_.height);
}

void Canvas::stretch(const Canvas& from) const {
    const GLuint target = plain_ ? plain_->framebuffer.name() : 0;
    // A software renderer copies pixels far faster than it filters them.
    const bool hasSameSize = from.viewport_.width == viewport_.width && from.viewport_.height == viewport_.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.plain_ ? from.plain_->framebuffer.name() : 0);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    glDisable(GL_SCISSOR_TEST);
    blitUnmasked(wholeOf(from.viewport_), wholeOf(viewport_), GL_COLOR_BUFFER_BIT,
                 hasSameSize ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glViewport(0, 0, viewport_.width, viewport_.height);
}

void Canvas::blit(GLuint from, GLuint to, GLbitfield buffers) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glDisable(GL_SCISSOR_TEST);
    blitUnmasked(wholeOf(viewport_), wholeOf(viewport_), buffers);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
}

void Canvas::copy(const Rect& box, const TextureTarget& texture) const {
    beginDrawing();
    if (!plain_ || !texture.framebuffer) {
        glBindTexture(GL_TEXTURE_2D, texture.color.name());
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, box.x, box.y, box.x, box.y, box.width, box.height);
        return;
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, texture.framebuffer->name());
    blitUnmasked(box, box, GL_COLOR_BUFFER_BIT | (texture.depth ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0U));
    beginDrawing();
}

void Canvas::drawImage(const Image& image) const {
    beginDrawing();
    applyOverlayState();
    glWindowPos2i(0, viewport_.height);
    glPixelZoom(1, -1);  // an image starts with its top row
    glDrawPixels(image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    glPixelZoom(1, 1);
}

Image Canvas::readColor() const {
    resolve();
    return readBoundColor(viewport_.width, viewport_.height);
}

Image readBoundColor(int width, int height) {
    Image image(width, height);
    readTopDown(image.pixels, {width, height}, GL_RGBA, GL_UNSIGNED_BYTE);
    for (Pixel& pixel : image.pixels) pixel.a = 255;
    return image;
}

Samples<std::uint8_t> Canvas::readStencil() const {
    resolve(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    Samples<std::uint8_t> stencil{viewport_.width, viewport_.height, {}};
    readTopDown(stencil.values, viewport_, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE);
    return stencil;
}

Samples<float> Canvas::readDepth() const {
    resolve(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    return readBoundDepth(viewport_.width, viewport_.height);
}

Samples<float> readBoundDepth(int width, int height) {
    Samples<float> depth{width, height, {}};
    readTopDown(depth.values, {width, height}, GL_DEPTH_COMPONENT, GL_FLOAT);
    return depth;
}

}  // namespace mirrorlab
