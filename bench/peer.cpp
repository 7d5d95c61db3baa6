#include "bench/peer.hpp"

namespace mirrorlab {

std::vector<PeerLevel> peerLevels(const LoadedScene& loaded) {
    const Hierarchy& objects = loaded.scene.objects;
    std::vector<ObjectId> mirrors;
    for (ObjectId id = 0; id < objects.size(); ++id)
        if (objects[id].material->isMirror()) mirrors.push_back(id);

    std::vector<PeerLevel> levels(1);
    const std::size_t bounces = mirrors.size() > 1 ? static_cast<std::size_t>(loaded.settings.bounces) : mirrors.size();
    for (std::size_t i = 0; i < bounces; ++i) {
        levels[i].mirror = mirrors[i % mirrors.size()];
        const Plane plane = objects.planeOf(levels[i].mirror);
        levels.push_back({reflectionIn(plane) * levels[i].reflection, plane});
    }
    return levels;
}

Matrix peerProjection(const Scene& scene, const Viewport& viewport) {
    const double reach = scene.objects.bounds().farthestFrom(scene.camera.eye());
    return perspective(scene.camera.fov, viewport.aspect(), reach * 2e-3, reach * 20);
}

}  // namespace mirrorlab
