#include "optimise/shortcuts.hpp"

#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// Whether any of the things that a view has drawn so far may lie behind one of its mirrors.
bool hasSomethingBehind(const View& reflection, std::span<const Bounds> drawn, const FramePlan& plan) {
    const Plane plane = reflection.mirror.plane;
    const double tolerance = planeTolerance(plan.frame, reflection.mirror.largest(), plan.views[reflection.outer].eye);
    return std::any_of(drawn.begin(), drawn.end(),
                       [&](const Bounds& bounds) { return reachesBehind(bounds, plane, tolerance); });
}

bool canAlsoSeal(const Step& last, const Step& seal) {
    if ((last.kind != StepKind::Blend && last.kind != StepKind::AddLight) || last.view != seal.view) return false;
    // With a vertex shader or a tile's sides, it need not cover just the pixels that the mark did.
    const Draw& draw = last.draws().front();
    return !last.state.wireframe && last.state.clipToTile == 0 && draw.material.shading != Shading::Phong &&
           draw.object == seal.draws().front().object;
}

}  // namespace

void skipNeedlessResets(FramePlan& plan) {
    std::vector<std::vector<Bounds>> drawnIn(plan.views.size());
    std::vector<std::optional<bool>> needsReset(plan.views.size());
    for (const Step& step : plan.steps) {
        if (step.kind == StepKind::Mark && !needsReset[step.reflection].has_value())
            needsReset[step.reflection] = hasSomethingBehind(plan.views[step.reflection], drawnIn[step.view], plan);

        const bool changesPicture = !step.intoTile && (step.state.writeColor || step.state.depth.write);
        if (!changesPicture || plan.views[step.view].reflections.empty()) continue;
        for (const Draw& draw : step.draws()) drawnIn[step.view].push_back(draw.bounds());
    }
    std::erase_if(plan.steps, [&](const Step& step) {
        return step.kind == StepKind::Reset && !needsReset[step.reflection].value_or(true);
    });
}

Steps sealWhileBlending(Steps steps) {
    Steps fewer;
    fewer.reserve(steps.size());
    for (Step& step : steps) {
        if (step.kind != StepKind::Seal || !canAlsoSeal(fewer.back(), step)) {
            fewer.push_back(std::move(step));
            continue;
        }
        const Step blend = std::move(fewer.back());
        fewer.pop_back();
        Step both{blend.kind == StepKind::Blend ? StepKind::BlendAndSeal : blend.kind,
                  step.view,
                  step.state,
                  blend.lighting,
                  {},
                  step.reflection};
        both.state.writeColor = true;
        both.state.blend = blend.state.blend;
        both.state.fog = blend.state.fog;
        append(fewer, std::move(both), blend.draws().front());
    }
    return fewer;
}

}  // namespace mirrorlab
