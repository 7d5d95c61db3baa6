#include "app/window/late_detail.hpp"

namespace mirrorlab {

void LateDetail::start(const LoadLog& log) {
    Meshes meshes;
    for (const auto& [file, model] : log.models)
        for (const Object& object : model.objects)
            if (object.mesh && object.mesh->awaitsLevels) meshes[object.mesh];
    if (meshes.empty() || work_.valid()) return;
    work_ = std::async(std::launch::async, [meshes]() mutable {
        for (auto& [plain, detailed] : meshes) detailed = withLevels(*plain);
        return meshes;
    });
}

bool LateDetail::deliver(LoadLog& log, Scene& scene) {
    if (!work_.valid() || work_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
    const Meshes meshes = work_.get();
    for (auto& [file, model] : log.models)
        for (Object& object : model.objects)
            if (const auto found = meshes.find(object.mesh); found != meshes.end()) object.mesh = found->second;
    for (ObjectId id = 0; id < scene.objects.size(); ++id)
        if (const auto found = meshes.find(scene.objects[id].mesh); found != meshes.end())
            scene.objects.setMesh(id, found->second);
    start(log);  // another scene may have been opened meanwhile
    return true;
}

}  // namespace mirrorlab
