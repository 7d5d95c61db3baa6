#include "inspect/stencil_view.hpp"

#include <algorithm>

#include "plan/surface_state.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// The colour of the value that the step writes into the stencil buffer, if that is to be shown.
std::optional<Color> colorWritten(const Step& step, bool showsSeals) {
    const StencilState& stencil = step.state.stencil;
    if (step.kind == StepKind::Clear || step.kind == StepKind::Mask)
        return stencil.reference == 0 ? black : maskedColor;
    if (stencil.onPass == StencilOp::Increment) return levelColor(stencil.reference + 1);
    if (stencil.onPass == StencilOp::Decrement && showsSeals) return levelColor(stencil.reference - 1);
    return std::nullopt;
}

}  // namespace

FramePlan planStencilView(const FramePlan& plan, bool showsSeals) {
    FramePlan view{plan.frame, plan.views};
    for (const Step& step : plan.steps) {
        const std::optional<Color> color = colorWritten(step, showsSeals);
        const bool matters = color || step.state.depth.write || step.state.stencil.onPass == StencilOp::Decrement;
        if (!matters || step.intoTile) continue;

        Step plain{step.kind, step.view, step.state};
        plain.state.writeColor = color.has_value();
        plain.state.blend = Blend::Off;
        plain.state.fog.reset();
        plain.state.scissor.reset();  // which is in the pixels of the full picture
        if (step.kind == StepKind::Clear) {
            plain.work = Clear{color.value_or(black)};
            view.steps.push_back(plain);
        }
        for (const Draw& draw : step.draws()) append(view.steps, plain, silhouetteOf(draw, color.value_or(black)));
    }
    return view;
}

std::vector<LegendEntry> stencilViewLegend(const FramePlan& plan) {
    constexpr int mostLevels = 6;
    int deepest = 0;
    for (const View& view : plan.views) deepest = std::max(deepest, view.level);
    if (!plan.frame.settings.stencil) deepest = 0;

    std::vector<LegendEntry> legend;
    for (int level = 0; level <= std::min(deepest, mostLevels); ++level)
        legend.push_back({levelColor(static_cast<unsigned>(level)), fmt::format("{}", level)});
    if (plan.frame.settings.mask != Mask::Off) legend.push_back({maskedColor, "masked"});
    return legend;
}

}  // namespace mirrorlab
