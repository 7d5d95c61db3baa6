#include "optimise/probes.hpp"

#include <utility>

#include <map>

#include "plan/surface_state.hpp"
#include "scene/shapes.hpp"

namespace mirrorlab {
namespace {

// Waiting for the answers stalls GL, so it takes many boxes, each small on screen and full, to repay it.
constexpr std::size_t fewestProbes = 16;
constexpr std::size_t fewestTriangles = 400;
constexpr double fewestRadiiAway = 3;

bool isFarBatch(const Draw& draw, Point3 eye) {
    if (draw.objectCount < 2 || draw.mesh->triangleCount() < fewestTriangles) return false;
    const Bounds bounds = draw.mesh->bounds * draw.meshToWorld;
    return bounds.distanceTo(eye) > fewestRadiiAway * bounds.radius();
}

Draw boxAround(const Draw& batch) {
    static const auto unit = finishMesh(unitBox());
    const Bounds bounds = batch.mesh->bounds * batch.meshToWorld;
    const Vec3 size = bounds.size() + Vec3{1, 1, 1} * (0.01 * bounds.radius());
    Draw box = silhouetteOf(*unit, scaling(size) * translation(bounds.center() - origin));
    box.objectCount = batch.objectCount;
    return box;
}

Step probeFor(std::span<Draw* const> batches, const Frame& frame, const View& view) {
    Probes probes;
    std::map<const Mesh*, std::size_t> boxOf;  // a light's pass draws a batch again
    for (Draw* batch : batches) {
        const auto [entry, isNew] = boxOf.try_emplace(batch->mesh, probes.boxes.size());
        if (isNew) probes.boxes.push_back(boxAround(*batch));
        batch->probe = entry->second;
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

Steps probeFarBatches(Steps steps, const Frame& frame, std::span<const View> views) {
    if (!frame.settings.stencil || frame.settings.shading == ShadingMode::Wireframe) return steps;
    std::vector<std::vector<Draw*>> farBatches(views.size());
    for (Step& step : steps)
        if ((step.kind == StepKind::Opaque || step.kind == StepKind::AddLight) && views[step.view].level > 0)
            for (Draw& draw : std::get<Draws>(step.work))
                if (isFarBatch(draw, views[step.view].eye)) farBatches[step.view].push_back(&draw);

    Steps probed;
    probed.reserve(steps.size());
    for (Step& step : steps) {
        if (farBatches[step.view].size() >= fewestProbes)  // before the view's first step
            probed.push_back(probeFor(std::exchange(farBatches[step.view], {}), frame, views[step.view]));
        probed.push_back(std::move(step));
    }
    return probed;
}

}  // namespace mirrorlab
