#pragma once

#include "gl/canvas.hpp"
#include "inspect/buffer_picture.hpp"

namespace mirrorlab {

inline BufferPicture readBuffer(const Canvas& canvas, Buffer buffer) {
    if (buffer == Buffer::Stencil)
        return stencilPicture(canvas.readStencil(), StencilLayout(canvas.viewport().stencilBits));
    if (buffer == Buffer::Depth) return depthPicture(canvas.readDepth());
    return {canvas.readColor(), {}};
}

}  // namespace mirrorlab
