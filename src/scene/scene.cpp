#include "scene/scene.hpp"

#include <map>

#include "scene/shapes.hpp"

namespace mirrorlab {
namespace {

/// How often to split a flat shape's triangles for them to be small beside their distance from every lamp.
int splitsForLamps(const Scene& scene, ObjectId id) {
    constexpr std::size_t mostTriangles = 4096;
    const Object& object = scene.objects[id];
    if (!object.mesh || !object.mesh->flat || object.material->unlit) return 0;

    const Bounds& bounds = scene.objects.boundsOf(id);
    const Plane plane = scene.objects.planeOf(id);
    double nearest = infinity;
    for (std::size_t i = 0; i < scene.lights.size(); ++i)
        if (const Light light = scene.light(i); light.source.isPoint())
            nearest = std::min(
                nearest, std::max(bounds.distanceTo(light.source.point()), std::abs(plane.heightOf(light.source))));

    int splits = 0;
    std::size_t triangles = object.mesh->triangleCount();
    while (std::ldexp(bounds.radius(), -splits) > nearest / 8 && (triangles *= 4) <= mostTriangles) ++splits;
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
        hasRipples |= material.isMirror() && material.ripple > 0;
        hasCurvedMirrors |= material.isCurvedMirror();
    }
}

void Scene::setPose(ObjectId id, const Pose& pose) {
    for (const ObjectId member : objects.family(id)) batches.dissolve(member);
    objects.setPose(id, pose);
}

}  // namespace mirrorlab
