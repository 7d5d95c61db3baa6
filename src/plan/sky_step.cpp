#include "plan/sky_step.hpp"

#include "plan/surface_state.hpp"

namespace mirrorlab {

void appendSky(Steps& steps, const Frame& frame, const View& view) {
    const std::optional<Sky>& sky = frame.scene->sky;
    if (!sky) return;
    Step step{StepKind::Sky, view.id};
    step.state.stencil = stencilAtLevel(frame, view.level);
    step.state.depth = {.write = false, .farthest = true};
    step.state.scissor = view.scissor;

    // Around this view's own eye, so that in a mirror it is as far away as ever.
    const Matrix domeToWorld = scaling(Vec3{1.98, 1.98, 1.98} * view.farDistance) * translation(view.eye - origin);
    CullCounts unused;
    const ObjectSpaceViewpoint middle{Source::at(origin), view.frustum.intoObjectSpace(domeToWorld, 0xF), Faces::Both};
    append(steps, step,
           {sky->dome.get(),
            sky->material,
            domeToWorld,
            {.ranges = visibleClusters(sky->dome->levels.front(), middle, unused)},
            noObject,
            0});
}

}  // namespace mirrorlab
