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

    // The sky is a ball around this view's own eye, just inside the far plane. So in a mirror it is as far away as
    // ever.
    const double diameter = 1.98 * view.farDistance;
    const Matrix domeToWorld = scaling({diameter, diameter, diameter}) * translation(view.eye - origin);

    constexpr PlaneMask fourSides = 0xF;  // and not the clip plane
    const ObjectSpaceViewpoint fromMiddle{Source::at(origin), view.frustum.intoObjectSpace(domeToWorld, fourSides),
                                          Faces::Both};
    CullCounts uncounted;
    Triangles inView{.ranges = visibleClusters(sky->dome->levels.front(), fromMiddle, uncounted)};
    append(steps, step,
           {.mesh = sky->dome.get(),
            .material = sky->material,
            .meshToWorld = domeToWorld,
            .triangles = std::move(inView),
            .objectCount = 0});
}

}  // namespace mirrorlab
