#pragma once

#include "ui/workbench.hpp"

namespace mirrorlab {

/// Draws the lights and the selection's gizmo over the picture, and under the panels.
void drawMarkers(const Workbench& bench, Vec2 pointer);

}  // namespace mirrorlab
