#include "gl/canvas.hpp"

#include <stdexcept>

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

}  // namespace

Canvas::Canvas(Driver& driver, Target target, int width, int height, bool antialiasing)
    : viewport_{width, height, 0, driver.framebuffers, driver.shaders}, target_(target), antialiasing_(antialiasing) {
    if (target == Target::Memory && !driver.framebuffers)
        throw std::runtime_error("this graphics driver cannot draw without a window: it lacks framebuffer objects");
    if (target == Target::Window) {
        beginDrawing();
        antialiasing &= getInteger(GL_SAMPLE_BUFFERS) == 0;  // or the driver forces its own on the window
    }
    if (antialiasing && driver.offers(driver.framebuffers && getInteger(GL_MAX_SAMPLES) > 1, "multisampling"))
        multisampled_ = attach(std::min(samplesPerPixel, getInteger(GL_MAX_SAMPLES)));
    if (target == Target::Memory || multisampled_) plain_ = attach(0);

    beginDrawing();
    viewport_.stencilBits = std::min(getInteger(GL_STENCIL_BITS), 8);  // GLUT_STENCIL promises only one
    if (viewport_.stencilBits < fewestStencilBits)
        throw std::runtime_error(
            fmt::format("this display's stencil buffer has {} bits, and mirrors need {}; set it to 24-bit colour, or "
                        "update the graphics driver",
                        viewport_.stencilBits, fewestStencilBits));
}

Canvas::Attachments Canvas::attach(int samples) const {
    for (int stale = 0; stale < 16 && glGetError() != GL_NO_ERROR;) ++stale;  // which are not this canvas's fault
    Attachments made;
    glBindFramebuffer(GL_FRAMEBUFFER, made.framebuffer.name());
    const auto add = [&](const GlRenderbuffer& buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, viewport_.width, viewport_.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    add(made.color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    add(made.depthAndStencil, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    if (glGetError() != GL_NO_ERROR || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw std::runtime_error(
            fmt::format("this graphics driver cannot hold a picture of {}x{}; choose a smaller --size{}",
                        viewport_.width, viewport_.height, samples > 0 ? ", or --set antialiasing=false" : ""));
    return made;
}

void Canvas::beginDrawing() const {
    if (glBindFramebuffer != nullptr)
        glBindFramebuffer(GL_FRAMEBUFFER, multisampled_ ? multisampled_->framebuffer.name()
                                          : plain_      ? plain_->framebuffer.name()
                                                        : 0);
    glViewport(0, 0, viewport_.width, viewport_.height);
}

void Canvas::resolve(GLbitfield buffers) const {
    if (!multisampled_ || !plain_) return;
    // Samples can be averaged only into a buffer of the very same format, which the window's may not be.
    blit(multisampled_->framebuffer.name(), plain_->framebuffer.name(), buffers);
    if (target_ == Target::Window) blit(plain_->framebuffer.name(), 0, GL_COLOR_BUFFER_BIT);
}

void Canvas::blit(GLuint from, GLuint to, GLbitfield buffers) const {
    const int width = viewport_.width, height = viewport_.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glDisable(GL_SCISSOR_TEST);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, buffers, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
}

Image Canvas::readColor() const {
    resolve();
    Image image(viewport_.width, viewport_.height);
    readTopDown(image.pixels, viewport_, GL_RGBA, GL_UNSIGNED_BYTE);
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
