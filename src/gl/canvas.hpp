#pragma once

#include <optional>

#include "gl/driver.hpp"
#include "gl/gl.hpp"
#include "plan/pipeline_state.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// A texture to copy or draw into.
struct TextureTarget {
    int width = 0, height = 0;
    GlTexture color;
    std::optional<GlTexture> depth;
    std::optional<GlFramebuffer> framebuffer;  // if the driver has them

    /// Leaves another framebuffer and texture bound.
    TextureTarget(const Viewport& viewport, bool withDepth);
};

/// Something to draw on, with colour, depth and stencil: the window or a picture in memory.
/// With antialiasing, drawing goes to a multisampled buffer first, and `resolve` averages it.
class Canvas {
public:
    /// A picture for the window is drawn in memory first, if the driver can. Blur and ripple need an alpha channel,
    /// which the window may lack.
    enum class Target { Window, Memory };

    /// Throws if GL cannot hold it.
    Canvas(Driver& driver, Target target, int width, int height, bool antialiasing);

    /// With what the driver can do now, which is less once it has refused a shader.
    Viewport viewport() const {
        return {viewport_.width, viewport_.height, viewport_.stencilBits, driver_->capabilities()};
    }
    bool suits(Target target, int width, int height, bool antialiasing) const {
        return target == target_ && width == viewport_.width && height == viewport_.height &&
               antialiasing == antialiasing_;
    }

    bool isInMemory() const { return plain_.has_value(); }
    /// Holds the resolved picture of a canvas in memory.
    GLuint colorTexture() const { return plain_ ? plain_->color.name() : 0; }

    void beginDrawing() const;
    /// With antialiasing, turns each pixel's samples into one value.
    void averageSamples(GLbitfield buffers = GL_COLOR_BUFFER_BIT) const;
    /// Does that, and hands the picture to the target. Leaves the target current, for drawing on and for reading.
    void resolve(GLbitfield buffers = GL_COLOR_BUFFER_BIT) const;

    /// Takes the resolved picture of another canvas as its own. Both must be in memory.
    void stretch(const Canvas& from) const;
    /// Gives the window the picture that was last resolved. Only for a canvas in memory.
    void showAgain() const;

    /// Into the same place of a texture of its own size. Only a canvas in memory can give the depth too.
    void copy(const Rect& box, const TextureTarget& texture) const;

    /// Fills the canvas with a picture of its own size.
    void drawImage(const Image& image) const;

    Image readColor() const;
    Samples<std::uint8_t> readStencil() const;
    Samples<float> readDepth() const;

private:
    struct Attachments {
        GlFramebuffer framebuffer;
        GlRenderbuffer colorSamples, depthAndStencil;
        GlTexture color;
    };

    Attachments attach(int samples) const;
    void blit(GLuint from, GLuint to, GLbitfield buffers) const;

    const Driver* driver_;
    Viewport viewport_;
    Target target_;
    bool antialiasing_;
    std::optional<Attachments> plain_, multisampled_;
};

// Of whatever framebuffer is bound.
Image readBoundColor(int width, int height);
Samples<float> readBoundDepth(int width, int height);

}  // namespace mirrorlab
