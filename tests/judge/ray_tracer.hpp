// The judge: a ray tracer that works a scene's picture out from the manual's formulas. It reads the loaded scene, and
// shares no code with the planner or the renderer.
#pragma once

#include "scene/scene.hpp"
#include "scene/settings.hpp"

namespace mirrorlab::judge {

/// The darkest and the brightest that each pixel may be. color_range.hpp says where they differ.
struct RightPicture {
    Image low;
    Image high;

    /// Of all right pictures, the one that is most like `drawn`. It must have the same size.
    Image nearestTo(const Image& drawn) const;
};

/// From the scene's camera, with one ray through the middle of each pixel. Of the settings it obeys `reflections`,
/// `bounces`, `light_bounces`, `shading`, `textures`, `shadows` and `fog`.
/// Throws std::invalid_argument for a material that it cannot judge, such as a curved mirror.
RightPicture trace(const Scene& scene, const Settings& settings, int width, int height);

}  // namespace mirrorlab::judge
