#pragma once

#include "inspect/listing.hpp"
#include "ui/text_layout.hpp"
#include "ui/workbench.hpp"

namespace mirrorlab {

/// What only drawing a frame can tell.
struct FrameOutcome {
    double milliseconds = 0;
    std::vector<LegendEntry> legend{};  // of the buffer that the stepper shows
    bool keepsStillParts = false;
    int leftEdge = 0, rightEdge = 0;  // how much the editor covers on each side
    Listing calls{};                  // of the stepper's step
};

/// How wide a text is, in heights of a line.
using TextWidth = std::function<double(const std::string&)>;

/// The text over the picture, sized by the window and by `text_size`, and smaller where it would not fit.
/// The panels lie inside the window, and never overlap.
std::vector<Panel> layOutHud(const Workbench& bench, const FramePlan& plan, const FrameOutcome& outcome,
                             const TextWidth& widthOf);

/// Says what the window is waiting for.
Panel layOutNotice(const std::string& text, const Viewport& window, TextSize size, const TextWidth& widthOf);

}  // namespace mirrorlab
