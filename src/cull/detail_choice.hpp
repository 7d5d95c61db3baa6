#pragma once

#include "cull/instance.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// The coarsest level of the mesh that looks the same as the mesh itself. A world unit comes out `pixelsPerUnit` large
/// at its nearest, and `strength` is the share of its colour that reaches the picture: 0 in a shadow.
const DetailLevel& chooseDetail(const Frame& frame, const Instance& instance, double pixelsPerUnit, double strength);

}  // namespace mirrorlab
