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
    const auto anyBehind = [&](const std::vector<Sighting>& sightings) {
        return std::any_of(sightings.begin(), sightings.end(), [&](Sighting sighting) {
            return reachesBehind(objects.boundsOf(sighting.object), plane, tolerance);
        });
    };

    for (const ViewId earlier : outer.reflections) {
        if (earlier == reflection.id) break;
        if (anyBehind(plan.views[earlier].mirrors)) return true;
    }
    return anyBehind(outer.objects);
}

bool sealWhileBlending(FramePlan& plan, const Step& seal, const Draw& mirror) {
    if (plan.settings.visibility < Visibility::Clusters || plan.steps.empty()) return false;
    const Step& last = plan.steps.back();
    if (last.kind != StepKind::Blend || last.draws.back().object != mirror.object || last.state.wireframe) return false;
    // A vertex shader need not cover exactly the pixels that the mark did, which would leave some of them marked.
    if (plan.shadingOf(*mirror.material) == Shading::Phong) return false;

    Step both{StepKind::BlendAndSeal, seal.view, seal.state};
    both.state.writeColor = true;
    both.state.blend = last.state.blend;
    Draw surface = last.draws.back();
    plan.steps.pop_back();
    addDraw(plan, std::move(both), std::move(surface));
    return true;
}

}  // namespace mirrorlab
