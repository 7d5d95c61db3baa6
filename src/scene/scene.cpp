#include "scene/scene.hpp"

#include <map>

#include "scene/shapes.hpp"

namespace mirrorlab {
namespace {

/// Gouraud shading lights only the vertices, so a lamp near a large flat triangle would light it wrongly. This says how
/// many times to split an object's triangles, to make them small compared with their distance from the nearest lamp.
int splitsForLamps(const Scene& scene, ObjectId id) {
    constexpr std::size_t mostTriangles = 4096;
    const Object& object = scene.objects[id];
    if (!object.mesh || !object.mesh->flat || object.material->unlit) return 0;

    const Bounds& bounds = scene.objects.boundsOf(id);
    const Plane plane = scene.objects.planeOf(id);
    double nearest = infinity;
    for (std::size_t i = 0; i < scene.lights.size(); ++i) {
        const Source source = scene.light(i).source;
        if (!source.isPoint()) continue;
        const double away = std::max(bounds.distanceTo(source.point()), std::abs(plane.heightOf(source)));
        nearest = std::min(nearest, away);
    }

    // Each split makes four times as many triangles, of half the size.
    const double wantedSize = nearest / 8;
    double size = bounds.radius();
    std::size_t triangles = object.mesh->triangleCount();
    int splits = 0;
    while (size > wantedSize && 4 * triangles <= mostTriangles) {
        size /= 2;
        triangles *= 4;
        ++splits;
    }
    return splits;
}

void subdivideUnderLamps(Scene& scene) {
    std::map<std::pair<std::shared_ptr<const Mesh>, int>, std::shared_ptr<const Mesh>> made;
    for (ObjectId id = 0; id < scene.objects.size(); ++id) {
        const int splits = splitsForLamps(scene, id);
        if (splits == 0) continue;
        std::shared_ptr<const Mesh>& fine = made[{scene.objects[id].mesh, splits}];
        if (!fine) fine = finishMesh(subdivided(*scene.objects[id].mesh, splits));
        scene.objects.setMesh(id, fine);
    }
}

}  // namespace

void Scene::prepare() {
    subdivideUnderLamps(*this);
    batches = Batches(objects);
    for (ObjectId id = 0; id < objects.size(); ++id) {
        if (!objects[id].mesh) continue;
        const Material& material = *objects[id].material;
        if (material.isMirror() && material.ripple > 0) hasRipples = true;
        if (material.isCurvedMirror()) hasCurvedMirrors = true;
        const bool isSoft = material.isMirror() && (material.blur > 0 || material.ripple > 0);
        if (isSoft || (material.shading == Shading::Phong && !material.unlit)) asksForShaders = true;
    }
}

void Scene::setPose(ObjectId id, const Pose& pose) {
    for (const ObjectId member : objects.family(id)) batches.dissolve(member);
    objects.setPose(id, pose);
}

}  // namespace mirrorlab
