#pragma once

#include "cull/instance.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// The coarsest level of detail that looks the same as the full mesh.
/// `pixelsPerUnit` is how many pixels a unit of the world covers, where the object is nearest.
/// `strength` is the share of the object's colour that reaches the picture. In a shadow map it is 0.
const DetailLevel& chooseDetail(const Frame& frame, const Instance& instance, double pixelsPerUnit, double strength);

}  // namespace mirrorlab
