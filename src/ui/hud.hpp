#pragma once

#include "ui/text_layout.hpp"
#include "ui/workbench.hpp"

namespace mirrorlab {

/// What only drawing a frame can tell.
struct FrameOutcome {
    double milliseconds = 0;
    std::vector<LegendEntry> legend;  // of the buffer that the stepper shows
};

/// The text over the picture. The panels lie inside the window, and never overlap.
std::vector<Panel> layOutHud(const Workbench& bench, const FramePlan& frame, const FrameOutcome& outcome,
                             const FontMetrics& metrics);

}  // namespace mirrorlab
