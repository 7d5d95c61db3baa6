#include "optimise/shortcuts.hpp"

#include "plan/finishes.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// What is drawn before a mirror is the outer view's objects, and the mirrors that had their turn first.
bool hasSomethingBehind(const View& reflection, const View& outer, const Frame& frame, std::span<const View> views) {
    const Hierarchy& objects = frame.objects();
    if (isVarnish(*objects[reflection.mirrors.front().object].material)) return true;  // its own surface, at least
    const Plane plane = reflection.mirrorPlane();
    const double tolerance = planeTolerance(frame, reflection.mirrors.back().object, outer.eye);
    const auto isBehind = [&](VisibleObject other) {
        return reachesBehind(objects.boundsOf(other.object), plane, tolerance);
    };
    for (const ViewId earlier : outer.reflections) {
        if (earlier == reflection.id) break;
        if (std::any_of(views[earlier].mirrors.begin(), views[earlier].mirrors.end(), isBehind)) return true;
    }
    return std::any_of(outer.objects.begin(), outer.objects.end(), isBehind);
}

bool canAlsoSeal(const Step& last, const Step& seal) {
    if ((last.kind != StepKind::Blend && last.kind != StepKind::AddLight) || last.view != seal.view) return false;
    // With a vertex shader or a tile's sides, it need not cover just the pixels that the mark did.
    const Draw& draw = last.draws().front();
    return !last.state.wireframe && last.state.clipToTile == 0 && draw.material.shading != Shading::Phong &&
           draw.object == seal.draws().front().object;
}

}  // namespace

Steps skipNeedlessResets(Steps steps, const Frame& frame, std::span<const View> views) {
    std::vector<bool> needsReset(views.size());
    for (const View& view : views.subspan(1))
        needsReset[view.id] = frame.settings.stencil && hasSomethingBehind(view, views[view.outer], frame, views);
    std::erase_if(steps,
                  [&](const Step& step) { return step.kind == StepKind::Reset && !needsReset[step.reflection]; });
    return steps;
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

Steps shadeEvenFacesFlat(Steps steps, const Scene& scene) {
    if (std::any_of(scene.lights.begin(), scene.lights.end(),
                    [](const Light& light) { return light.source.isPoint(); }))
        return steps;
    for (Step& step : steps)
        if (auto* draws = std::get_if<Draws>(&step.work))
            for (Draw& draw : *draws)
                if (Material& material = draw.material; draw.mesh->faceted && material.shading == Shading::Gouraud &&
                                                        material.specular == black && !material.normalMap)
                    material.shading = Shading::Flat;
    return steps;
}

}  // namespace mirrorlab
