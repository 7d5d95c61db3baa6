#pragma once

#include "math/bounds.hpp"

namespace mirrorlab {

/// Where a picture is taken from. It looks down its own -z, with +y up.
struct Camera {
    Matrix worldToView;
    Degrees fov{45};   // vertical
    double focus = 1;  // how far away its subject is

    Matrix viewToWorld() const { return inverse(worldToView); }
    Point3 eye() const { return viewToWorld().position(); }
    Vec3 forward() const { return -viewToWorld().axis(2); }
    Point3 target() const { return eye() + forward() * focus; }
};

/// Where `up` lies along the line of sight, the top of the picture is -z instead, as on a map.
Camera lookAt(Point3 eye, Point3 target, Vec3 up = {0, 1, 0}, Degrees fov = {45});

/// Shows all of `subject`, from the front, a little to the right and above.
Camera framing(const Bounds& subject, Degrees fov = {45});

/// The camera carried round the vertical through its target.
Camera circled(const Camera& camera, Radians angle);

}  // namespace mirrorlab
