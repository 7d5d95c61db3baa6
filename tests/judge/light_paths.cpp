#include "tests/judge/light_paths.hpp"

#include <algorithm>

namespace mirrorlab::judge {
namespace {

Light imageIn(const Plane& plane, Light light) {
    light.source.xyz = light.source.xyz - plane.normal * (2 * plane.heightOf(light.source));
    if (light.spot) light.spot->axis = light.spot->axis - plane.normal * (2 * dot(plane.normal, light.spot->axis));
    return light;
}

void addOnwardPaths(std::vector<LightPath>& paths, const LightPath& path, const Hierarchy& objects, int bouncesLeft) {
    paths.push_back(path);
    for (ObjectId id = 0; id < objects.size() && bouncesLeft > 0; ++id) {
        if (!objects[id].mesh || objects[id].material->reflectivity == 0) continue;
        Plane plane = objects.planeOf(id);
        if (reflectsBehind(*objects[id].material) && plane.heightOf(path.image.source) < 0) plane = plane.flipped();
        if (plane.heightOf(path.image.source) <= 0) continue;
        if (!path.bounces.empty() && objects.boundsOf(id).highestAbove(path.bounces.front().plane) <= 0) continue;

        LightPath longer = path;
        longer.image = imageIn(plane, path.image);
        longer.image.color = path.image.color * objects[id].material->reflectivity;
        longer.bounces.insert(longer.bounces.begin(), {id, plane, longer.image.source});
        addOnwardPaths(paths, longer, objects, bouncesLeft - 1);
    }
}

}  // namespace

std::vector<LightPath> lightPathsOf(const Scene& scene, const Settings& settings) {
    std::vector<LightPath> paths;
    for (std::size_t i = 0; i < scene.lights.size(); ++i)
        addOnwardPaths(paths, {scene.light(i), scene.light(i)}, scene.objects,
                       settings.reflections ? settings.lightBounces : 0);
    return paths;
}

bool arrives(const LightPath& path, const Hit& hit, const Geometry& geometry, bool withShadows) {
    const double tolerance = 4 * hit.tolerance();
    std::vector<Point3> stops;
    Point3 from = hit.point;
    for (const LightPath::Bounce& bounce : path.bounces) {
        const double height = bounce.plane.heightOf(from);
        if (height <= tolerance) return false;
        const Vec3 way = bounce.image.seenFrom(from);
        from = from + way * (height / -dot(bounce.plane.normal, way));
        if (!geometry.isOn(bounce.mirror, from)) return false;
        stops.push_back(from + bounce.plane.normal * tolerance);
    }
    if (!withShadows || !path.light.castsShadows) return true;

    from = hit.justAbove();
    const Hit* surfaceLeft = &hit;
    for (const Point3 stop : stops) {
        if (geometry.isBlocked(from, Source::at(stop), path.light, surfaceLeft)) return false;
        from = stop;
        surfaceLeft = nullptr;
    }
    return !geometry.isBlocked(from, path.light.source, path.light, surfaceLeft);
}

}  // namespace mirrorlab::judge
