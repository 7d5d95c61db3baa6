// The parts of the editor that keep no state. Each is in a file of its own name.
#pragma once

#include "app/editor/panel_context.hpp"
#include "ui/workbench.hpp"

namespace mirrorlab {

/// The keys of the selected object, light or camera; with none, those of the scene itself.
void showProperties(PanelContext& context);

/// The rows of buttons at the top of the panel.
void showToolbar(PanelContext& context);

/// Draws the lights, and the selection's path and gizmo, over the picture, and under the panels.
void drawMarkers(const Workbench& bench, Vec2 pointer);

}  // namespace mirrorlab
