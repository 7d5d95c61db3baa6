#include "plan/shortcuts.hpp"

#include "plan/rounding.hpp"
#include "plan/step_list.hpp"

namespace mirrorlab {

bool needsReset(const FramePlan& plan, const View& reflection) {
    if (plan.settings.visibility < Visibility::Clusters) return true;
    const Hierarchy& objects = plan.scene->objects;
    const View& outer = plan.views[reflection.outer];
    const Plane plane = Plane{} * reflection.mirrorToWorld;
    const double tolerance = planeTolerance(objects, reflection.mirrors.back().object, outer.eye);
    const auto anyBehind = [&](const std::vector<VisibleObject>& visibleObjects) {
        return std::any_of(visibleObjects.begin(), visibleObjects.end(), [&](VisibleObject visible) {
            return reachesBehind(objects.boundsOf(visible.object), plane, tolerance);
        });
    };

    for (const ViewId earlier : outer.reflections) {
        if (earlier == reflection.id) break;
        if (anyBehind(plan.views[earlier].mirrors)) return true;
    }
    return anyBehind(outer.objects);
}

bool sealWhileBlending(FramePlan& plan, const Step& seal, const Draw& mirror) {
    if (plan.settings.visibility < Visibility::Clusters) return false;
    // A vertex shader need not cover exactly the pixels that the mark did, which would leave some of them marked.
    if (plan.shadingOf(*mirror.material) == Shading::Phong) return false;

    // One light's shadows may follow the blend. A second light's would still need the inner level.
    const auto blend = std::find_if(plan.steps.rbegin(), plan.steps.rend(), [](const Step& step) {
        return step.kind != StepKind::CastShadows && step.kind != StepKind::AddLight;
    });
    if (blend->kind != StepKind::Blend || blend->draws.back().object != mirror.object || blend->state.wireframe)
        return false;

    Step both{StepKind::BlendAndSeal, seal.view, seal.state, blend->lighting};
    both.state.writeColor = true;
    both.state.blend = blend->state.blend;
    Draw surface = blend->draws.back();
    if (blend == plan.steps.rbegin()) {
        plan.steps.pop_back();
        addDraw(plan, std::move(both), std::move(surface));
        return true;
    }
    // Inverting just the bits in which the two levels differ goes down a level, and can set the shadow bit as well.
    StencilState& stencil = both.state.stencil;
    stencil.onPass = StencilOp::Invert;
    stencil.writeMask = (stencil.reference ^ (stencil.reference - 1)) | plan.stencilLayout().shadowBit;
    both.draws = {std::move(surface)};
    *blend = std::move(both);
    return true;
}

}  // namespace mirrorlab
