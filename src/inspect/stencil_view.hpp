#pragma once

#include <algorithm>

#include "inspect/buffer_picture.hpp"

namespace mirrorlab {

/// A finished frame has sealed its mirrors, and so left the stencil buffer at 0. This plan shows what was there. It
/// runs the same stencil and depth tests as `plan`, and paints each value that they write in the colour of its level.
/// It can be drawn on a canvas of any size.
///
/// With `showsSeals`, the picture is the buffer after the plan's last step. Without, the marks stay in it.
FramePlan planStencilView(const FramePlan& plan, bool showsSeals);

inline Viewport sizeOfStencilView(const Viewport& picture) {
    return {std::max(1, picture.width / 4), std::max(1, picture.height / 4)};
}

std::vector<LegendEntry> stencilViewLegend(const FramePlan& plan);

}  // namespace mirrorlab
