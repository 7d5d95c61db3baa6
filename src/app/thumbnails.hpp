#pragma once

#include "gl/renderer.hpp"
#include "inspect/lesson.hpp"

namespace mirrorlab {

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
