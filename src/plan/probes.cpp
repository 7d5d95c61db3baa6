#include "plan/probes.hpp"

#include "plan/step_list.hpp"
#include "scene/shapes.hpp"

namespace mirrorlab {
namespace {

// Waiting for the answers stalls GL, so it takes many boxes, each small on screen and full, to repay it.
constexpr std::size_t fewestProbes = 16;
constexpr std::size_t fewestTriangles = 400;
constexpr double fewestRadiiAway = 3;

bool isFarBatch(const Instance& instance, Point3 eye) {
    return instance.draw.objectCount > 1 && instance.draw.mesh->triangleCount() >= fewestTriangles &&
           instance.bounds.distanceTo(eye) > fewestRadiiAway * instance.bounds.radius();
}

Draw boxAround(const Instance& instance) {
    static const Material plain;
    static const auto box = finishMesh(unitBox());
    const Vec3 size = instance.bounds.size() + Vec3{1, 1, 1} * (0.01 * instance.bounds.radius());
    const Matrix boxToWorld = scaling(size) * translation(instance.bounds.center() - origin);
    return {box.get(), &plain, boxToWorld, noObject, 1, instance.draw.objectCount, {box->levels.front().range}};
}

}  // namespace

void probeFarBatches(FramePlan& plan, const View& view, std::span<Instance> instances) {
    if (view.level == 0 || !plan.settings.stencil || plan.settings.shading == ShadingMode::Wireframe) return;
    std::vector<Instance*> batches;
    for (Instance& instance : instances)
        if (isFarBatch(instance, view.eye)) batches.push_back(&instance);
    if (batches.size() < fewestProbes) return;

    Step step{StepKind::Probe, view.id};
    step.state.stencil = stencilAtLevel(plan, view.level);
    step.state.depth = noDepth;
    step.state.writeColor = false;
    step.state.cull = Cull::Front;  // the near plane may cut a box's front
    step.state.frontFace = view.isMirrored() ? Winding::Clockwise : Winding::Anticlockwise;
    for (Instance* batch : batches) {
        batch->draw.probe = step.draws.size();
        step.draws.push_back(boxAround(*batch));
    }
    plan.steps.push_back(std::move(step));
}

}  // namespace mirrorlab
