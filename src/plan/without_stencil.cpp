// A frame with the setting `stencil` off. It shows the fault that the stencil buffer cures.
#include "plan/frame_planner.hpp"
#include "plan/sky_step.hpp"

namespace mirrorlab {
namespace {

Step clearDepthStep() {
    Step step{.kind = StepKind::ClearDepth, .work = Clear{}};
    step.state.writeColor = false;
    return step;
}

}  // namespace

/// The classroom's first try: the whole copy, then the mirror over it, and then the real objects.
void FramePlanner::planWithoutStencil(const View& view) {
    appendSky(steps_, frame_, view);

    // Every copy spills over the whole picture. That of the largest mirror comes last and lies over the others, so that
    // it can still be seen.
    const std::vector<ViewId>& largestFirst = view.reflections;
    for (auto id = largestFirst.rbegin(); id != largestFirst.rend(); ++id) {
        if (*id == largestFirst.front() && largestFirst.size() > 1) steps_.push_back(clearDepthStep());
        planView(views_[*id]);
    }

    for (const ViewId id : view.reflections) {
        const Mirror mirror = mirrorOf(views_[id]);
        for (const Surface& surface : mirror.surfaces) blend(surface, mirror.reflection);
    }

    objects_.addOpaque(view);
    for (const SeeThrough& thing : seeThroughThingsIn(view))
        if (thing.reflection == nullptr) objects_.addTransparent(view, thing);
}

}  // namespace mirrorlab
