// The panel beside the picture that holds the lesson's caption and its code.
#pragma once

#include "ui/hud.hpp"

namespace mirrorlab {

int lessonPanelWidth(const Workbench& bench, int fontSize);

/// Returns what is left of the HUD, to be shown over the picture.
Hud showLessonPanel(Hud hud, const Workbench& bench);

}  // namespace mirrorlab
