#include "ui/stepper_text.hpp"

#include <cstddef>
#include <string>
#include <vector>

#include "text/text.hpp"

namespace mirrorlab {

bool hasStepperPanel(const Workbench& bench) {
    return bench.stepper() != nullptr && bench.settings().hud && !bench.editor.isOpen;
}

void addStepperText(Hud& hud, const Workbench& bench, const FrameOutcome& outcome) {
    const Stepper& stepper = *bench.stepper();
    const std::string heading = fmt::format("Step {} of {}: {}", withCommas(stepper.stepsDone),
                                            withCommas(outcome.statistics.steps), outcome.subject);
    const std::string keys = fmt::format("Right: next   Left: back   F4: buffer ({})   Esc: leave",
                                         bufferNames[static_cast<std::size_t>(stepper.buffer)]);
    Listing calls = outcome.calls;
    if (!bench.showsAllCalls) std::erase_if(calls, [](const CodeLine& line) { return !line.isNew; });

    Card& card = hasStepperPanel(bench) ? hud.stepper.step : hud.tool;
    card.add(Tone::Heading, heading);
    card.add(Tone::Plain, outcome.reason);
    card.legend = outcome.legend;
    if (hasStepperPanel(bench)) {
        hud.stepper.list = outcome.stepList;
        hud.stepper.calls = calls;
        hud.stepper.keys = keys;
    } else {
        card.add(Tone::Quiet, keys);
        if (bench.settings().hud) hud.code = calls;
    }
}

}  // namespace mirrorlab
