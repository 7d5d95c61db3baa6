#include "cull/ray_cast.hpp"

#include <algorithm>
#include <cmath>

#include "cull/visibility.hpp"
#include "math/polygon.hpp"
#include "scene/layers.hpp"

namespace mirrorlab {
namespace {

/// Whether the camera can circle its target without passing through a surface.
bool goesRoundFreely(const Camera& camera, const Hierarchy& objects) {
    constexpr int stops = 36;
    const auto eyeAt = [&](int stop) { return circled(camera, Radians(2 * pi * stop / stops)).eye(); };
    for (int stop = 0; stop < stops; ++stop) {
        const Point3 from = eyeAt(stop);
        const Point3 to = eyeAt(stop + 1);
        if (from == to) continue;
        const auto hit = castRay(objects, {from, to - from});
        if (hit && distance(from, hit->point) <= distance(from, to)) return false;
    }
    return true;
}

/// The column or row of a texture that a coordinate falls in.
int texelOf(double coordinate, Wrap wrap, int size) {
    if (wrap == Wrap::Repeat) coordinate -= std::floor(coordinate);
    if (wrap == Wrap::Mirror) coordinate = std::abs(std::remainder(coordinate, 2));
    return static_cast<int>(std::clamp(coordinate * size, 0.0, size - 1.0));
}

/// Whether the texture is clear at a point of the triangle that starts at that index.
bool isHole(const Object& object, std::size_t firstIndex, Point3 point) {
    const Material& material = *object.material;
    if (!material.texture || material.alpha == Alpha::Ignore) return false;
    const std::array<double, 3> weights = cornerWeights(object.mesh->triangleAt(firstIndex), point);
    Vec2 uv;
    for (std::size_t i = 0; i < 3; ++i) {
        const Float2& own = object.mesh->vertices[object.mesh->indices[firstIndex + i]].uv;
        uv = uv + Vec2{own[0] * material.tiling[0], own[1] * material.tiling[1]} * weights[i];
    }
    if (!std::isfinite(uv.x + uv.y)) return false;

    const Image& image = *material.texture;
    const int x = texelOf(uv.x, material.sampler.wrap[0], image.width);
    const int y = texelOf(1 - uv.y, material.sampler.wrap[1], image.height);  // an image starts with its top row
    const double leastAlpha = material.isCutOut() ? material.cutoff : 0.01;
    return image.at(x, y).a / 255.0 < leastAlpha;
}

}  // namespace

std::optional<RayHit> castRay(const Hierarchy& objects, const Ray& ray, const std::function<bool(ObjectId)>& counts) {
    // A frustum with no width finds the objects whose bounds the ray may meet.
    const Vec3 ahead = normalized(ray.direction);
    const Vec3 across = perpendicularTo(ahead);
    const Vec3 up = cross(ahead, across);
    Frustum line;
    for (const Vec3 facing : {across, -across, up, -up}) line.planes.push_back(Plane::through(ray.start, facing));
    CullCounts unused;

    std::optional<RayHit> first;
    double nearest = infinity;
    const auto isFirst = [&](double travel, ObjectId id) {
        const bool isInOnePlane = first && first->object != id && std::abs(travel - nearest) < 1e-6 * nearest;
        return isInOnePlane ? showsOver(id, first->object, objects) : travel < nearest;
    };
    for (const VisibleObject& candidate : findVisible(objects.tree(), line, unused)) {
        if (counts && !counts(candidate.object)) continue;
        const Object& object = objects[candidate.object];
        const Matrix toWorld = objects.meshToWorld(candidate.object);
        const Ray local = ray * inverse(toWorld);
        for (std::size_t i = 0; i < 3 * object.mesh->triangleCount(); i += 3) {
            const auto [a, b, c] = object.mesh->triangleAt(i);
            if (object.material->oneSided && dot(cross(b - a, c - a), local.direction) > 0) continue;
            const std::optional<double> travel = local.hit(a, b, c);
            if (travel && isFirst(*travel, candidate.object) &&
                !isHole(object, i, local.start + local.direction * *travel)) {
                nearest = *travel;
                const Vec3 normal = normalized(cross((b - a) * toWorld, (c - a) * toWorld));
                first = {candidate.object, ray.start + ray.direction * *travel,
                         dot(normal, ahead) < 0 ? normal : -normal};
            }
        }
    }
    return first;
}

Camera withRoomToCircle(const Camera& camera, const Hierarchy& objects) {
    for (int twentieths = 20; twentieths > 1; --twentieths) {
        const auto nearer = [&](double share) {
            return movedToSee(camera, camera.target(), camera.focus * share * twentieths / 20);
        };
        if (goesRoundFreely(nearer(1), objects) && goesRoundFreely(nearer(1.04), objects)) return nearer(1);
    }
    return camera;
}

}  // namespace mirrorlab
