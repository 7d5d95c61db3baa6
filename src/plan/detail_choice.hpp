#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Where a mesh stands, and how large it comes out on the screen.
struct Appearance {
    Bounds bounds;
    double pixelsPerUnit = infinity;  // for a world unit, at its nearest
    double strength = 1;              // the share of its colour that reaches the picture; 0 in a shadow
};

/// The coarsest level of the draw's mesh that looks the same as the mesh itself.
const DetailLevel& chooseDetail(const FramePlan& plan, const Draw& draw, const Appearance& appearance);

}  // namespace mirrorlab
