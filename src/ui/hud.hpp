// What the window writes over its picture. app/overlay lays it out and draws it.
#pragma once

#include <memory>

#include "inspect/listing.hpp"
#include "inspect/statistics.hpp"
#include "inspect/step_list.hpp"
#include "ui/workbench.hpp"

namespace mirrorlab {

/// What only drawing a frame can tell.
struct FrameOutcome {
    double milliseconds = 0;
    Statistics statistics{};
    bool seesNoObject = false;
    bool isRough = false;
    Viewport drawnAt{};
    bool ripplesStandStill = false;  // because they are too slow to move
    std::vector<LegendEntry> stencilLegend{};
};

FrameOutcome outcomeOf(const FramePlan& plan);

enum class Tone { Heading, Plain, Quiet, Alarm, Code };

struct Paragraph {
    Tone tone;
    std::string text;
};

/// One box of text over the picture.
struct Card {
    std::vector<Paragraph> paragraphs{};
    std::vector<LegendEntry> legend{};
    float opacity = 1;

    /// Unless the text is empty.
    void add(Tone tone, std::string text) {
        if (!text.empty()) paragraphs.push_back({tone, std::move(text)});
    }
};

/// What the stepper's panel holds.
struct StepperText {
    std::shared_ptr<const StepList> list;  // shared, because it may be very long
    Card step;
    Listing calls;
    std::string keys;
};

/// All that is written over the picture. A card with no paragraphs is not shown.
struct Hud {
    Card tool;     // the lesson, the stepper or the observer
    Listing code;  // of that tool
    Card status;
    Card message;
    Card stencilView;  // the caption of its picture
    StepperText stepper;
    Card game;  // a student's program's own text
};

Hud hudOf(const Workbench& bench, const FrameOutcome& outcome);
/// Only what explains the picture, such as the lesson's captions. It has no messages and no hints.
Hud hudForRecording(const Workbench& bench, const FrameOutcome& outcome);

}  // namespace mirrorlab
