#pragma once

#include <optional>

#include "math/ray.hpp"
#include "scene/camera.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

struct RayHit {
    ObjectId object;
    Point3 point;
};

/// The first surface that the ray meets, if there is one.
std::optional<RayHit> castRay(const Hierarchy& objects, const Ray& ray);

/// The camera, brought near enough to its target to go round it without leaving the room that it is in.
Camera withRoomToCircle(const Camera& camera, const Hierarchy& objects);

}  // namespace mirrorlab
