#pragma once

#include "inspect/ray/beam_path.hpp"
#include "ui/tools/outside_rig.hpp"

namespace mirrorlab {

/// Shows from outside the line of sight through the pixel that the user points at, in the camera's small picture.
struct RayFollower {
    OutsideRig rig{};
    std::optional<PixelPlace> pixel{};  // until the user points, `fitTo` chooses one
    bool isPinned = false;
    bool pointerIsOnInset = false;
    std::size_t beam = 0;  // which of the beams there is wanted, from 1; or 0, for the line of sight
    FollowedRay shown{};   // as `fitTo` last found it

    /// `position` is in the window, from the top left.
    void pointAt(Vec2 position, const Viewport& viewport);
    /// A click in the small picture pins the ray there and finds the best side for it. The next click lets it go.
    void clickAt(Vec2 position, const Viewport& viewport);
    /// After the last of them comes the line of sight again.
    void nextBeam();
    void fitTo(const FramePlan& plan);
};

}  // namespace mirrorlab
