#include "plan/frame_planner.hpp"

#include <algorithm>
#include <stdexcept>

#include "plan/beams/beam_tree.hpp"
#include "plan/frame_plan.hpp"
#include "plan/picture_mask.hpp"
#include "plan/transparency_order.hpp"
#include "plan/view_tree.hpp"

namespace mirrorlab {

FramePlan planFrame(const Frame& frame) {
    if (frame.scene->needsRefresh()) throw std::logic_error("the scene has changed, and has not been refreshed");
    Culler culler(frame);
    SubviewTree<View> views = chooseViews(frame, culler);
    SubviewTree<Beam> beams = chooseBeams(frame);

    // Shadows and beams are needed only where some view sees them.
    std::vector<Patch> patches;
    if (drawsShadows(frame) || !beams.nodes.empty()) patches = patchesSeen(frame, views.nodes);
    Shadows shadows = planShadows(frame, patches, culler);
    const BeamLighting beamLighting = planBeamLighting(frame, beams.nodes, patches, shadows, culler);
    const CurvedMirrors curved(frame, views.nodes);

    Steps steps = FramePlanner(frame, views.nodes, shadows, beamLighting, curved, culler).planSteps();
    return {.frame = frame,
            .views = std::move(views.nodes),
            .steps = std::move(steps),
            .culled = culler.counts,
            .viewsLeftOut = views.leftOut,
            .shadowTiles = std::move(shadows.tiles),
            .beams = std::move(beams.nodes),
            .beamsLeftOut = beams.leftOut,
            .cubeMapsLeftOut = curved.leftOut()};
}

FramePlanner::FramePlanner(const Frame& frame, std::span<const View> views, const Shadows& shadows,
                           const BeamLighting& beams, const CurvedMirrors& curved, Culler& culler)
    : frame_(frame),
      views_(views),
      steps_(clearAndMask(frame)),
      objects_(frame, shadows, beams, curved, culler, steps_) {
    // Cube maps and shadow maps are drawn first, because the picture uses them as textures.
    steps_.insert(steps_.end(), curved.steps().begin(), curved.steps().end());
    steps_.insert(steps_.end(), shadows.steps.begin(), shadows.steps.end());
}

Steps FramePlanner::planSteps() && {
    const View& cameraView = views_.front();
    if (frame_.settings.stencil)
        planView(cameraView);
    else
        planWithoutStencil(cameraView);
    return std::move(steps_);
}

FramePlanner::Mirror FramePlanner::mirrorOf(const View& reflection, std::span<const Plane> cuts) {
    Mirror mirror{reflection, {}};
    for (const VisibleObject member : reflection.reflector.members)
        mirror.surfaces.push_back(objects_.mirrorSurface(views_[reflection.outer], member, cuts));
    return mirror;
}

std::vector<SeeThrough> FramePlanner::seeThroughThingsIn(const View& view) {
    // Each level has an allowance of its own, half that of the level before. So deep views cannot use up the camera's.
    if (!repeatedViewsLeft_.contains(view.level))
        repeatedViewsLeft_[view.level] = frame_.budget.repeatedViews >> std::min(view.level, 16);
    return seeThroughIn(view, views_, frame_, repeatedViewsLeft_[view.level]);
}

}  // namespace mirrorlab
