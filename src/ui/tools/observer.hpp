#pragma once

#include <algorithm>

#include "inspect/observer.hpp"
#include "inspect/step_text.hpp"
#include "text/text.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {

/// Shows from outside what one of the frame's views sends to GL, with that view's frustum.
class Observer final : public Tool {
public:
    ViewId watched = 0;

    std::unique_ptr<Tool> copy() const override { return std::make_unique<Observer>(*this); }
    Traits traits() const override { return {.textIsAllHints = true}; }

    void fitTo(const FramePlan& plan) override {
        if (watched >= plan.views.size()) watch(0);
        rig_.keepInView(subjectOf(plan, watched));
        subject_ = describe(plan, plan.views[watched]);
        viewCount_ = plan.views.size();
    }

    void draw(FramePlan plan, Painter& painter) override {
        painter.draw(planObserver(plan, std::min(watched, plan.views.size() - 1), rig_.camera()));
    }

    std::string state() const override { return fmt::format("view {} from outside", watched); }
    OutsideRig* outside() override { return &rig_; }

    bool advance(std::ptrdiff_t steps) override {
        const std::ptrdiff_t wanted = static_cast<std::ptrdiff_t>(watched) + steps;
        watch(static_cast<ViewId>(std::max<std::ptrdiff_t>(wanted, 0)));
        return true;
    }

    void write(Hud& hud, const Workbench& /*bench*/) const override {
        hud.tool.add(Tone::Heading,
                     fmt::format("Observer: what is sent to GL for {} ({} of {})", subject_, watched + 1, viewCount_));
        hud.tool.add(Tone::Plain, "Each box is tested against the view's frustum.");
        hud.tool.add(Tone::Quiet,
                     "Drag: turn   w a s d: move the camera   Period: next view   v: visibility   Esc: leave");
        hud.tool.legend = observerLegend();
    }

private:
    void watch(ViewId view) {
        watched = view;
        rig_ = {};
    }

    OutsideRig rig_;
    std::string subject_;
    std::size_t viewCount_ = 0;
};

}  // namespace mirrorlab
