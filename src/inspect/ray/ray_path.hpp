// The way of one ray through a frame's mirrors.
#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Where a ray meets a mirror.
struct Bounce {
    ObjectId mirror = noObject;
    Point3 point;
    Vec3 normal;             // on the ray's side
    Degrees angle;           // from the normal, of the leg that comes in and of the leg that goes out
    float reflectivity = 1;  // the share that the reflection really has there

    Plane plane() const { return Plane::through(point, normal); }
};

/// Why a ray goes no farther.
enum class RayEnd { Surface, Nothing, BackOfMirror, MirrorWithoutView, CurvedMirror, Light };

/// A line of sight, from the eye. Or a beam's way, backwards from the point that it lights.
struct RayPath {
    Point3 start{};
    std::vector<Bounce> bounces{};
    Point3 end{};  // some way along the last leg, if that has no end
    RayEnd ending = RayEnd::Nothing;
    ObjectId object = noObject;  // that it ends on; for a beam, that it lights
    Vec3 normal{};               // of that object, there
    std::size_t light = 0;       // of a beam

    bool isBeam() const { return ending == RayEnd::Light; }
    /// As the arrows run: from the eye, or for a beam from its light.
    const Bounce& bounceInOrder(std::size_t index) const {
        return bounces[isBeam() ? bounces.size() - 1 - index : index];
    }
    /// The start, each bounce, and the end.
    std::vector<Point3> corners() const;
    /// Takes a thing to its virtual image in the first `count` mirrors.
    Matrix unfolding(std::size_t count) const;
    /// Where the end seems to be: straight on along the first leg, as far away as all the legs are long.
    Point3 image() const { return end * unfolding(bounces.size()); }
};

/// A pixel of a picture, counted from the top left.
struct PixelPlace {
    int x = 0;
    int y = 0;

    bool operator==(const PixelPlace&) const = default;
};

/// The line of sight through the middle of a pixel. It bounces only where the plan has a view in the mirror, and it
/// passes through see-through things that do not reflect.
RayPath lineOfSight(const FramePlan& plan, PixelPlace pixel);

/// A pixel that is worth following: one that shows a thing clearly in a mirror, and if it can be, in two.
PixelPlace tellingPixel(const FramePlan& plan);

Degrees angleBetween(Vec3 a, Vec3 b);

}  // namespace mirrorlab
