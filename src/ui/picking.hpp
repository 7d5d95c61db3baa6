#pragma once

#include <optional>

#include "math/ray.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// Converts between points of the world and pixels of the window, which count from the top left.
struct Lens {
    Camera camera;
    Viewport viewport;
    double desktopScale = 1;

    Ray rayThrough(Vec2 pixel) const;
    /// Nothing, if it is behind the eye.
    std::optional<Vec2> pixelOf(Point3 point) const;
    /// How wide a pixel is there.
    double pixelSizeAt(Point3 point) const;
    /// Of the sign that shows a light, in pixels.
    double markerRadius() const { return 11 * desktopScale; }
};

/// Where a light is shown. A sun hangs over what the scene's camera looks at.
Point3 markerOf(const Scene& scene, std::size_t light);

std::optional<std::size_t> lightAt(const Scene& scene, const Lens& lens, Vec2 pixel);

}  // namespace mirrorlab
