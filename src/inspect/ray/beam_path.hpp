// The way of a beam, from a point that it lights back to its light.
#pragma once

#include "inspect/ray/ray_path.hpp"

namespace mirrorlab {

/// The ways of the beams that light the point where a line of sight ends.
std::vector<RayPath> beamsAtEndOf(const RayPath& sight, const FramePlan& plan);

/// Whether one of the scene's lights shines straight on a point.
bool lightReaches(const Frame& frame, std::size_t light, Point3 point);
/// Whether it does so by way of mirrors.
bool beamReaches(const Frame& frame, std::size_t light, Point3 point);

/// What the picture of a ray shows.
struct FollowedRay {
    PixelPlace pixel{};
    RayPath path{};
    std::size_t beamCount = 0;  // that light what the pixel shows
    std::size_t beam = 0;       // which of them `path` is, from 1; or 0, for the line of sight
};

/// With a `beam` past the last, it gives the last; and with no beam there, the line of sight.
FollowedRay followRay(const FramePlan& plan, PixelPlace pixel, std::size_t beam = 0);

}  // namespace mirrorlab
