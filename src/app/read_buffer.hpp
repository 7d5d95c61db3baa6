#pragma once

#include "gl/canvas.hpp"
#include "inspect/buffer_picture.hpp"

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

}  // namespace mirrorlab
