#pragma once

#include <optional>

#include "gl/driver.hpp"
#include "gl/gl.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// Something to draw on, with colour, depth and stencil: the window or a picture in memory.
/// With antialiasing, drawing goes to a multisampled buffer first, and `resolve` averages it.
class Canvas {
public:
    enum class Target { Window, Memory };

    /// Throws if GL cannot hold it.
    Canvas(Driver& driver, Target target, int width, int height, bool antialiasing);

    const Viewport& viewport() const { return viewport_; }
    bool suits(int width, int height, bool antialiasing) const {
        return width == viewport_.width && height == viewport_.height && antialiasing == antialiasing_;
    }

    void beginDrawing() const;
    /// Leaves the target current, for drawing on and for reading.
    void resolve(GLbitfield buffers = GL_COLOR_BUFFER_BIT) const;

    Image readColor() const;
    Samples<std::uint8_t> readStencil() const;
    Samples<float> readDepth() const;

private:
    struct Attachments {
        GlFramebuffer framebuffer;
        GlRenderbuffer color, depthAndStencil;
    };

    Attachments attach(int samples) const;
    void blit(GLuint from, GLuint to, GLbitfield buffers) const;

    Viewport viewport_;
    Target target_;
    bool antialiasing_;
    std::optional<Attachments> plain_, multisampled_;
};

/// Of whatever framebuffer is bound.
Samples<float> readBoundDepth(int width, int height);

}  // namespace mirrorlab
