// Draws a ray's diagram and its text with Dear ImGui, which has smooth lines and a font.
#pragma once

#include "inspect/ray/ray_diagram.hpp"
#include "inspect/ray/ray_text.hpp"

namespace mirrorlab {

/// It is kept inside `room`, which counts from the top left.
void showRayDiagram(const RayDiagram& diagram, const Rect& room);

/// Under the inset. `pixel` is the place in the inset that the ray goes through. Returns the room that is left.
Rect showRayRows(const std::vector<RayRow>& rows, const Rect& inset, Vec2 pixel);

}  // namespace mirrorlab
