#include "ui/picking.hpp"

#include "cull/visibility.hpp"
#include "math/ray.hpp"

namespace mirrorlab {

ObjectId pick(const Hierarchy& objects, const Camera& camera, const Viewport& viewport, Vec2 pixel) {
    const Vec3 inView{pixel.x - viewport.width / 2.0, pixel.y - viewport.height / 2.0,
                      -viewport.focalLength(camera.fov)};
    const Ray ray{camera.eye(), normalized(inView) * camera.viewToWorld()};

    // A frustum with no width finds the objects whose bounds the ray may meet.
    const Vec3 across = perpendicularTo(ray.direction), up = cross(ray.direction, across);
    Frustum line;
    for (const Vec3 facing : {across, -across, up, -up}) line.planes.push_back(Plane::through(ray.start, facing));
    CullCounts unused;

    ObjectId picked = noObject;
    double nearest = infinity;
    for (const VisibleObject& candidate : findVisible(objects.tree(), line, unused)) {
        const Object& object = objects[candidate.object];
        const Ray local = ray * inverse(objects.meshToWorld(candidate.object));
        const double advantage = object.material->isMirror() ? 1 - 1e-6 : 1;  // over what it lies on
        for (std::size_t i = 0; i < 3 * object.mesh->triangleCount(); i += 3) {
            const auto [a, b, c] = object.mesh->triangleAt(i);
            if (object.material->oneSided && dot(cross(b - a, c - a), local.direction) > 0) continue;
            if (const auto travel = local.hit(a, b, c); travel && *travel * advantage < nearest) {
                nearest = *travel * advantage;
                picked = candidate.object;
            }
        }
    }
    return picked;
}

}  // namespace mirrorlab
