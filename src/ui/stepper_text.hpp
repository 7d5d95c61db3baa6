// What the stepper says about its step.
#pragma once

#include "ui/hud.hpp"

namespace mirrorlab {

/// Whether the stepper has a panel beside the picture. If the editor needs that place, or the HUD is off, it has only a
/// card.
bool hasStepperPanel(const Workbench& bench);

/// The stepper must be open.
void addStepperText(Hud& hud, const Workbench& bench, const FrameOutcome& outcome);

}  // namespace mirrorlab
