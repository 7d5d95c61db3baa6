#pragma once

#include "inspect/buffer_picture.hpp"
#include "inspect/listing.hpp"

namespace mirrorlab {

struct Figure {
    std::string png;
    std::string title{}, caption{};
    Listing code{};
    std::vector<LegendEntry> legend{};
};

/// One step of the frame, or a note on the steps that are passed over before the next.
struct StepFigure {
    std::string title;
    Listing code{};
    std::vector<Figure> buffers{};
};

struct Report {
    std::string title, renderer;
    std::vector<Figure> pictures{}, lesson{}, observer{};
    std::vector<StepFigure> steps{};
    std::string recording{};  // a GIF, if there is one
    std::vector<Figure> rays{};
};

/// One HTML page with its pictures inside it. It has no scripts, and needs no other file.
std::string reportPage(const Report& report, const FramePlan& plan);

}  // namespace mirrorlab
