#include "ui/ray_follower.hpp"

#include "inspect/ray/ray_view.hpp"

namespace mirrorlab {

void RayFollower::pointAt(Vec2 position, const Viewport& viewport) {
    const Rect inset = insetOf(viewport);
    const Vec2 share{(position.x + 0.5 - inset.x) / inset.width, (position.y + 0.5 - inset.y) / inset.height};
    pointerIsOnInset = share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1;
    if (pointerIsOnInset && !isPinned)
        pixel = PixelPlace{static_cast<int>(share.x * viewport.width), static_cast<int>(share.y * viewport.height)};
}

void RayFollower::clickAt(Vec2 position, const Viewport& viewport) {
    pointAt(position, viewport);
    if (!pointerIsOnInset) return;
    isPinned = !isPinned;
    if (isPinned)
        rig = {};
    else
        pointAt(position, viewport);
}

void RayFollower::nextBeam() {
    beam = beam > 0 && beam >= shown.beamCount ? 0 : beam + 1;
    rig = {};
}

void RayFollower::fitTo(const FramePlan& plan) {
    const Viewport& viewport = plan.frame.viewport;
    if (!pixel || pixel->x >= viewport.width || pixel->y >= viewport.height) pixel = tellingPixel(plan);
    shown = followRay(plan, *pixel, beam);
    rig.keepInView(subjectOf(shown.path, plan.frame));
}

}  // namespace mirrorlab
