#include "scene/scene.hpp"

#include <algorithm>

#include "scene/shapes.hpp"

namespace mirrorlab {
namespace {

/// Gouraud shading lights only the vertices, so a lamp near a large flat triangle would light it wrongly. This says how
/// many times to split an object's triangles, to make them small compared with their distance from the nearest lamp.
int splitsForLamps(const Scene& scene, ObjectId id, const Mesh& plain) {
    constexpr std::size_t mostTriangles = 4096;
    const Bounds& bounds = scene.objects.boundsOf(id);
    if (bounds.empty()) return 0;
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
    std::size_t triangles = plain.triangleCount();
    int splits = 0;
    while (size > wantedSize && 4 * triangles <= mostTriangles) {
        size /= 2;
        triangles *= 4;
        ++splits;
    }
    return splits;
}

}  // namespace

void Scene::prepare() {
    plainMeshes_.clear();
    counts_ = {};
    for (ObjectId id = 0; id < objects.size(); ++id) {
        splitForLamps(id);
        countFinishes(id, 1);
    }
    layers = Layers(objects);
    batches = Batches(objects, layers);
    chooseCamera(chosenCamera_);
}

bool Scene::hasMotion() const {
    const auto flies = [](const SceneCamera& each) { return !each.motion.isStill(); };
    return !objects.animated().empty() || std::any_of(cameras.begin(), cameras.end(), flies);
}

void Scene::chooseCamera(std::size_t index) {
    if (index >= cameras.size()) return;
    chosenCamera_ = index;
    camera = cameras[index].now(objects);
}

void Scene::setTime(double seconds) {
    if (seconds == objects.seconds()) return;
    advanceTo(seconds);
    refresh();
}

void Scene::advanceTo(double seconds) {
    objects.setTime(seconds);
    for (const ObjectId id : objects.animated()) noteMoved(id);
}

ObjectId Scene::add(Object object) {
    const ObjectId id = objects.add(std::move(object));
    countFinishes(id, 1);
    moved_.push_back(id);
    return id;
}

void Scene::remove(ObjectId id) {
    std::vector<ObjectId> family = objects.family(id);
    std::reverse(family.begin(), family.end());  // children go before their parents
    for (const ObjectId member : family) {
        const std::size_t lightsRemoved =
            std::erase_if(lights, [&](const Light& light) { return light.parent == member; });
        if (lightsRemoved > 0) lampsHaveChanged_ = true;
        countFinishes(member, -1);
        batches.dissolve(member);
        plainMeshes_.erase(member);
        objects.remove(member);
        moved_.push_back(member);
    }
}

void Scene::replace(ObjectId id, Object object) {
    countFinishes(id, -1);
    plainMeshes_.erase(id);
    objects.replace(id, std::move(object));
    countFinishes(id, 1);
    noteMoved(id);
}

void Scene::setParent(ObjectId id, ObjectId parent) {
    objects.setParent(id, parent);
    noteMoved(id);
}

void Scene::setLights(std::vector<Light> newLights) {
    const auto isInSamePlace = [](const Light& a, const Light& b) {
        const bool areSuns = !a.source.isPoint() && !b.source.isPoint();
        return areSuns || (a.source == b.source && a.parent == b.parent);
    };
    if (!std::equal(lights.begin(), lights.end(), newLights.begin(), newLights.end(), isInSamePlace))
        lampsHaveChanged_ = true;
    lights = std::move(newLights);
}

void Scene::setPose(ObjectId id, const Pose& pose) {
    objects.setPose(id, pose);
    noteMoved(id);
}

void Scene::noteMoved(ObjectId id) {
    objects.forFamily(id, [this](ObjectId member) {
        batches.dissolve(member);
        moved_.push_back(member);
        for (const Light& light : lights)
            if (light.parent == member) lampsHaveChanged_ = true;
    });
}

void Scene::refresh() {
    objects.refit();
    for (const ObjectId id : layers.update(objects, moved_)) batches.dissolve(id);
    if (lampsHaveChanged_) moved_ = objects.family(noObject);
    for (const ObjectId id : moved_) splitForLamps(id);
    moved_.clear();
    lampsHaveChanged_ = false;
    chooseCamera(chosenCamera_);
}

void Scene::forgetUnusedMeshes() {
    std::erase_if(splitMeshes_, [](const auto& entry) { return entry.second.use_count() == 1; });
}

void Scene::splitForLamps(ObjectId id) {
    const Object& object = objects[id];
    if (!object.mesh || !object.mesh->flat || object.material->unlit) return;
    if (!plainMeshes_.contains(id)) plainMeshes_[id] = object.mesh;
    const std::shared_ptr<const Mesh>& plain = plainMeshes_[id];

    const int splits = splitsForLamps(*this, id, *plain);
    if (splits == 0) {
        objects.setMesh(id, plain);
        return;
    }
    std::shared_ptr<const Mesh>& fine = splitMeshes_[{plain, splits}];
    if (!fine) fine = finishMesh(subdivided(*plain, splits));
    objects.setMesh(id, fine);
}

void Scene::countFinishes(ObjectId id, int change) {
    if (!objects[id].mesh) return;
    const Material& material = *objects[id].material;
    if (material.isMirror() && material.ripple > 0) counts_.rippling += change;
    if (material.isCurvedMirror()) counts_.curvedMirrors += change;
}

}  // namespace mirrorlab
