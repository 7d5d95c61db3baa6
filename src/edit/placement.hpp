// Where things go: on the ground, on a wall, or down onto whatever is below them.
#pragma once

#include <optional>

#include "scene/camera.hpp"
#include "scene/footing.hpp"

namespace mirrorlab {

/// Where a new thing goes: on the ground in the middle of a view, in a size that suits that view.
struct Placement {
    Point3 middle;
    Point3 free;  // the middle, or a place beside it if something stands there
    double size = 1;
    int quarterTurns = 0;  // about y, from +z to the side that the camera is on

    /// A wall behind the middle, which faces the camera's side.
    struct Wall {
        Point3 foot;
        double height;
    };
    std::optional<Wall> wall{};

    static Placement inViewOf(const Camera& camera, const Hierarchy& objects);

    /// From the placement's own axes, in which +z is towards the camera.
    Vec3 turned(Vec3 v) const;
};

/// How far up an object must go to stand on the highest surface under it. That is negative for one that floats.
/// Nothing, if there is no such surface.
std::optional<double> riseToStand(const Hierarchy& objects, ObjectId id);

}  // namespace mirrorlab
