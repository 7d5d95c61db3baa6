#pragma once

#include <functional>
#include <optional>

#include "math/ray.hpp"
#include "scene/camera.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

struct RayHit {
    ObjectId object;
    Point3 point;
    Vec3 normal;  // of the face, on the ray's side
};

/// The first surface that the ray meets, if there is one. `counts` tells which objects it can meet; without it, all.
std::optional<RayHit> castRay(const Hierarchy& objects, const Ray& ray,
                              const std::function<bool(ObjectId)>& counts = nullptr);

/// The camera, brought near enough to its target to go round it without leaving the room that it is in.
Camera withRoomToCircle(const Camera& camera, const Hierarchy& objects);

}  // namespace mirrorlab
