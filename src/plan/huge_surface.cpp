#include "plan/huge_surface.hpp"

#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

bool needsClipping(const Draw& draw, const Bounds& bounds, const Frame& frame, const View& view) {
    const double farthest = bounds.farthestFrom(view.eye);
    const bool spoilsFog = frame.fog() && bounds.lowestAbove(view.eyePlane()) < 0;
    const bool isPlainlySmall = farthest < 100 * bounds.distanceTo(view.eye);  // a quick test, which most objects pass
    if (isPlainlySmall && !spoilsFog) return false;

    const double reach = preciseReach(frame, *draw.mesh, draw.meshToWorld, view.eye);
    const bool canBeClipped = reach != infinity;
    return canBeClipped && (spoilsFog || farthest >= reach);
}

}  // namespace

std::vector<Plane> cutsIfHuge(const Draw& draw, const Bounds& bounds, const Frame& frame, const View& view) {
    if (!needsClipping(draw, bounds, frame, view)) return {};

    // The four sides of the view's frustum, opened a little, so that our clipping removes no pixel that GL would draw.
    std::vector<Plane> cuts;
    for (const Plane& side : std::span(view.frustum.planes).first(4))
        cuts.push_back(Plane::through(view.eye, side.normal + view.eyePlane().normal * 0.02));
    return cuts;
}

}  // namespace mirrorlab
