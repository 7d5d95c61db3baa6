#pragma once

#include "math/bounds.hpp"

namespace mirrorlab {

/// Where a picture is taken from. It looks down its own -z, with +y up.
struct Camera {
    Matrix worldToView;
    Degrees fov{45};         // the vertical field of view
    double focus = 1;        // how far away its subject is
    Vec3 vertical{0, 1, 0};  // the axis that points up in its world, such as +y or +z

    Matrix viewToWorld() const { return inverse(worldToView); }
    Point3 eye() const { return viewToWorld().position(); }
    Vec3 forward() const { return -viewToWorld().axis(2); }
    Point3 target() const { return eye() + forward() * focus; }
    /// The rotation that takes +y to `vertical`.
    Matrix uprightToWorld() const;
};

/// A camera at `eye` that looks at `target`. One that looks straight down cannot have +y at the top of its picture, so
/// it gets -z there, as on a map. Its `vertical` is the axis that is nearest to `up`.
Camera lookAt(Point3 eye, Point3 target, Vec3 up = {0, 1, 0}, Degrees fov = {45});

/// Whether the two are too close together to give a direction.
inline bool looksAtItself(Point3 eye, Point3 target) {
    return distance(eye, target) <= 1e-12 * std::max(1.0, distance(eye, origin));
}

/// A camera that shows all of `subject`. It looks from the front, a little to the right and above.
Camera framing(const Bounds& subject, Degrees fov = {45});

/// The same camera with the same turn, but looking at `target` from that far away.
Camera movedToSee(const Camera& camera, Point3 target, double range);

/// The same camera, moved round its target by `angle` in a level circle.
Camera circled(const Camera& camera, Radians angle);

}  // namespace mirrorlab
