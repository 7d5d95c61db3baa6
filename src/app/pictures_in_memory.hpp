#pragma once

#include "gl/canvas.hpp"
#include "gl/renderer.hpp"
#include "inspect/buffer_picture.hpp"
#include "inspect/lesson.hpp"

namespace mirrorlab {

/// A window's own pixels may be covered by another window, and its depth and stencil may be of any format. So a frame
/// that is to be read back is drawn in memory.
inline Canvas canvasInMemory(Driver& driver, const Frame& frame) {
    return {driver, Canvas::Target::Memory, frame.viewport.width, frame.viewport.height, frame.settings.antialiasing};
}

inline BufferPicture readBuffer(const Canvas& canvas, Buffer buffer) {
    if (buffer == Buffer::Stencil)
        return stencilPicture(canvas.readStencil(), StencilLayout(canvas.viewport().stencilBits));
    if (buffer == Buffer::Depth) return depthPicture(canvas.readDepth());
    return {canvas.readColor(), {}};
}

/// Draws the lesson's small pictures in memory. It is empty if the driver cannot do that.
inline DrawPicture thumbnailsBy(Driver& driver, Renderer& renderer) {
    if (!driver.framebuffers) return {};
    return [&driver, &renderer](const FramePlan& plan) {
        const Viewport& size = plan.frame.viewport;
        const Canvas canvas(driver, Canvas::Target::Memory, size.width, size.height, false);
        renderer.execute(plan, canvas);
        return canvas.readColor();
    };
}

}  // namespace mirrorlab
