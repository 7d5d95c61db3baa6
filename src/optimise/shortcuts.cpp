#include "optimise/shortcuts.hpp"

#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// Whether any of the things that a view has drawn so far may lie behind one of its mirrors.
bool hasSomethingBehind(const View& reflection, std::span<const Bounds> drawn, const FramePlan& plan) {
    const Plane plane = reflection.reflector.plane;
    const double tolerance =
        planeTolerance(plan.frame, reflection.reflector.largest(), plan.views[reflection.outer].eye);
    return std::any_of(drawn.begin(), drawn.end(),
                       [&](const Bounds& bounds) { return reachesBehind(bounds, plane, tolerance); });
}

bool canAlsoSeal(const Step& last, const Step& seal) {
    const bool coloursMirror = last.kind == StepKind::Blend || last.kind == StepKind::AddLight;
    if (!coloursMirror || last.view != seal.view || last.lighting.beam) return false;
    const Draw& draw = last.draws().front();
    if (draw.object != seal.draws().front().object) return false;

    // The seal must cover exactly the pixels that the mark did. Lines, a clipped draw and a vertex shader may not.
    return !last.state.wireframe && last.state.clipSides == 0 && draw.material.shading != Shading::Phong;
}

/// The seal's stencil and depth state, with the blend's colour.
Step blendAndSealStep(const Step& blend, const Step& seal) {
    Step both{.kind = blend.kind == StepKind::Blend ? StepKind::BlendAndSeal : blend.kind,
              .view = seal.view,
              .state = seal.state,
              .lighting = blend.lighting,
              .reflection = seal.reflection};
    both.state.writeColor = true;
    both.state.blend = blend.state.blend;
    both.state.fog = blend.state.fog;
    return both;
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
        append(fewer, blendAndSealStep(blend, step), blend.draws().front());
    }
    return fewer;
}

}  // namespace mirrorlab
