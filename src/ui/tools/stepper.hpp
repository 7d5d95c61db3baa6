#pragma once

#include <algorithm>
#include <utility>

#include "inspect/step_text.hpp"
#include "text/text.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {

/// Shows one buffer after the frame's first steps.
class Stepper final : public Tool {
public:
    std::size_t stepsDone = 1;
    Buffer buffer = Buffer::Color;

    std::unique_ptr<Tool> copy() const override { return std::make_unique<Stepper>(*this); }
    Traits traits() const override { return {.hasPanel = true, .takesArrowKeys = true}; }

    /// It shows the technique's own steps, of a frame that stands still.
    Settings adjusted(Settings settings) const override {
        settings.shortcuts = false;
        settings.animation = false;
        settings.adaptive = false;
        return settings;
    }

    void fitTo(const FramePlan& plan) override {
        if (!list_) {  // it opens at the first mirror
            stepsDone = firstMarkOrLastStep(plan) + 1;
            for (const std::ptrdiff_t steps : earlyMoves_) moveBy(steps);
        }
        stepCount_ = plan.steps.size();
        stepsDone = std::min(stepsDone, stepCount_);

        const Step& step = plan.steps[stepsDone - 1];
        subject_ = describe(plan, step);
        reason_ = reasonFor(step, plan.frame.settings);
        amongFive_ = wordsOnFiveSteps(placeAmongFiveSteps(plan, stepsDone - 1));
        list_ = std::make_shared<const StepList>(stepListOf(plan));
    }

    void draw(FramePlan plan, Painter& painter) override {
        facts_ = painter.drawStep(plan, std::min(stepsDone, plan.steps.size()) - 1, buffer);
    }

    FramePlan stencilViewOf(const FramePlan& plan) const override {
        FramePlan soFar = plan;
        soFar.steps.resize(std::min(stepsDone, plan.steps.size()));
        return planStencilView(soFar, true);
    }

    std::string state() const override { return fmt::format("the {} buffer after step {}", bufferName(), stepsDone); }

    bool advance(std::ptrdiff_t steps) override {
        if (list_)
            moveBy(steps);
        else
            earlyMoves_.push_back(steps);
        return true;
    }

    void write(Hud& hud, const Workbench& bench) const override {
        const std::string keys = fmt::format("Right: next   Left: back   F4: buffer ({})   Esc: leave", bufferName());
        Listing calls = facts_.calls;
        if (!bench.showsAllCalls) std::erase_if(calls, [](const CodeLine& line) { return !line.isNew; });

        Card& card = bench.showsToolPanel() ? hud.stepper.step : hud.tool;
        card.add(Tone::Heading,
                 fmt::format("Step {} of {}: {}", withCommas(stepsDone), withCommas(stepCount_), subject_));
        card.add(Tone::Quiet, amongFive_);
        card.add(Tone::Plain, reason_);
        card.legend = facts_.legend;
        if (bench.showsToolPanel()) {
            hud.stepper.list = list_;
            hud.stepper.calls = calls;
            hud.stepper.keys = keys;
        } else {
            card.add(Tone::Quiet, keys);
            if (bench.settings().hud) hud.code = calls;
        }
    }

    void nextBuffer() { buffer = static_cast<Buffer>((static_cast<std::size_t>(buffer) + 1) % bufferNames.size()); }
    std::string_view bufferName() const { return bufferNames[static_cast<std::size_t>(buffer)]; }

private:
    /// Such as "The five steps:  mark  [reset]  reflect  blend  seal".
    static std::string wordsOnFiveSteps(int place) {
        if (place == 0) return "";
        std::string words = "The five steps:";
        for (std::size_t i = 0; i < fiveStepNames.size(); ++i) {
            const std::string name(fiveStepNames[i]);
            words += std::cmp_equal(i + 1, place) ? "  [" + name + "]" : "  " + name;
        }
        return words;
    }

    void moveBy(std::ptrdiff_t steps) {
        const std::ptrdiff_t wanted = static_cast<std::ptrdiff_t>(stepsDone) + steps;
        stepsDone = static_cast<std::size_t>(std::max<std::ptrdiff_t>(wanted, 1));
    }

    std::vector<std::ptrdiff_t> earlyMoves_;  // asked for before it had seen a plan

    // Of the last plan.
    std::shared_ptr<const StepList> list_;
    std::size_t stepCount_ = 0;
    std::string subject_;
    std::string reason_;
    std::string amongFive_;
    Painter::StepFacts facts_;
};

}  // namespace mirrorlab
