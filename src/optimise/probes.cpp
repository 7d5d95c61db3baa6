#include "optimise/probes.hpp"

#include <map>
#include <utility>

#include "plan/surface_state.hpp"
#include "scene/shapes.hpp"

namespace mirrorlab {
namespace {

// Waiting for the answers stalls GL. That pays only for many boxes, each of which is full, and small on the screen.
constexpr std::size_t fewestProbes = 16;
constexpr std::size_t fewestTrianglesInProbe = 400;
constexpr double fewestRadiiAway = 3;

bool isFarBatch(const Draw& draw, Point3 eye) {
    if (draw.objectCount < 2 || draw.mesh->triangleCount() < fewestTrianglesInProbe) return false;
    const Bounds bounds = draw.bounds();
    return bounds.distanceTo(eye) > fewestRadiiAway * bounds.radius();
}

Draw boxAround(const Draw& batch) {
    static const std::shared_ptr<const Mesh> unit = finishMesh(unitBox());
    const Bounds bounds = batch.bounds();
    const Vec3 size = bounds.size() + Vec3{1, 1, 1} * (0.01 * bounds.radius());
    return silhouetteOf(*unit, scaling(size) * translation(bounds.center() - origin));
}

/// Also tells each batch which of the boxes is its own.
Step probeStepFor(std::span<Draw* const> batches, const Frame& frame, const View& view) {
    Probes probes;
    std::map<const Mesh*, std::size_t> boxOf;  // a light's pass draws a batch again
    for (Draw* batch : batches) {
        if (!boxOf.contains(batch->mesh)) {
            boxOf[batch->mesh] = probes.boxes.size();
            probes.boxes.push_back(boxAround(*batch));
        }
        batch->probe = boxOf[batch->mesh];
    }
    Step step{.kind = StepKind::Probe, .view = view.id, .work = std::move(probes)};
    step.state.stencil = stencilAtLevel(frame, view.level);
    step.state.depth = noDepth;
    step.state.writeColor = false;
    step.state.cull = Cull::Front;  // the near plane may cut a box's front
    step.state.frontFace = frontFaceUnder({}, view.worldToView);
    return step;
}

}  // namespace

void probeFarBatches(FramePlan& plan) {
    const Settings& settings = plan.frame.settings;
    if (!settings.stencil || settings.shading == ShadingMode::Wireframe) return;

    std::map<ViewId, std::vector<Draw*>> farBatches;
    for (Step& step : plan.steps) {
        if (step.view == 0 || (step.kind != StepKind::Opaque && step.kind != StepKind::AddLight)) continue;
        for (Draw& draw : std::get<Draws>(step.work))
            if (isFarBatch(draw, plan.views[step.view].eye)) farBatches[step.view].push_back(&draw);
    }
    std::erase_if(farBatches, [](const auto& entry) { return entry.second.size() < fewestProbes; });
    if (farBatches.empty()) return;

    // Each probe goes before the first step of its view.
    Steps probed;
    for (Step& step : plan.steps) {
        if (const auto waiting = farBatches.find(step.view); waiting != farBatches.end()) {
            probed.push_back(probeStepFor(waiting->second, plan.frame, plan.views[step.view]));
            farBatches.erase(waiting);
        }
        probed.push_back(std::move(step));
    }
    plan.steps = std::move(probed);
}

}  // namespace mirrorlab
