#include "optimise/shortcuts.hpp"

#include "plan/screen_space.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// Something that a view has drawn.
struct Drawn {
    Bounds bounds;
    std::optional<Rect> scissor;
};

/// The rectangle around those things that may lie behind a mirror.
Rect pixelsToReset(const View& reflection, std::span<const Drawn> drawn, const FramePlan& plan) {
    constexpr double smallMirror = 4000;  // in pixels; it is quicker to reset all of one than to find the part
    const View& outer = plan.views[reflection.outer];
    const double tolerance = planeTolerance(plan.frame, reflection.reflector.largest(), outer.eye);
    const Rect whole{0, 0, plan.frame.viewport.width, plan.frame.viewport.height};
    Rect pixels;
    for (const Drawn& thing : drawn) {
        if (!reachesBehind(thing.bounds, reflection.plane, tolerance)) continue;
        if (reflection.area < smallMirror) return whole;
        const Rect box = cutBy(scissorAround(thing.bounds, plan.frame, outer), thing.scissor);
        pixels = around(pixels, cutBy(box, reflection.scissor));
    }
    return pixels;
}

bool canAlsoSeal(const Step& last, const Step& seal) {
    const bool coloursMirror = last.kind == StepKind::Blend || last.kind == StepKind::AddLight;
    if (!coloursMirror || last.view != seal.view || last.lighting.beam) return false;
    const Draw& draw = last.draws().front();
    if (draw.object != seal.draws().front().object) return false;

    // The seal must cover exactly the pixels that the mark did. Lines, a clipped draw and a vertex shader may not.
    return !last.state.wireframe && last.state.clipSides == 0 && !draw.material.needsShader();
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

void trimResets(FramePlan& plan) {
    std::vector<std::vector<Drawn>> drawnIn(plan.views.size());
    std::vector<std::optional<Rect>> toReset(plan.views.size());
    for (Step& step : plan.steps) {
        std::optional<Rect>& pixels = toReset[step.reflection];
        if (step.kind == StepKind::Mark && !pixels)
            pixels = pixelsToReset(plan.views[step.reflection], drawnIn[step.view], plan);
        if (step.kind == StepKind::Reset && pixels) step.state.scissor = cutBy(*pixels, step.state.scissor);
        if (step.kind == StepKind::Seal) pixels.reset();  // a mirror that is cut comes again

        const bool changesPicture = !step.intoTile && (step.state.writeColor || step.state.depth.write);
        if (!changesPicture || plan.views[step.view].reflections.empty()) continue;
        for (const Draw& draw : step.draws()) drawnIn[step.view].push_back({draw.bounds(), step.state.scissor});
    }
    std::erase_if(plan.steps, [](const Step& step) {
        return step.kind == StepKind::Reset && step.state.scissor && step.state.scissor->empty();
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
