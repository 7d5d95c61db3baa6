#pragma once

#include "inspect/ray/ray_diagram.hpp"

namespace mirrorlab {

/// The first few bounces side by side, each drawn flat as in a textbook, so that its angles have their true size.
/// `room` counts from the top left.
RayDiagram closeUpsOf(const RayPath& path, const Rect& room);

}  // namespace mirrorlab
