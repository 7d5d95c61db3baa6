#include "edit/packing.hpp"

#include <stdexcept>
#include <utility>
#include <vector>

#include "edit/drawn_content.hpp"
#include "edit/pack_layout.hpp"
#include "io/limits.hpp"

namespace mirrorlab {

Packer::Packer(const SceneSource& source, const fs::path& shippedFolder)
    : cargo_(std::make_shared<const Cargo>(source, shippedFolder)) {}

const std::set<fs::path>& Packer::filesUsed() const { return cargo_->filesUsed(); }

Pack Packer::pack(const fs::path& sceneName) const {
    // A doubtful file is not drawn if zeros in its place give the same scene. Each trial loads the whole scene, so many
    // files are tried together, and only a few are then tried one by one.
    constexpr std::size_t mostTrials = 8;
    std::vector<fs::path> doubtful = cargo_->doubtfulFiles();
    if (doubtful.size() > mostTrials) {
        Pack trial = layOutPack(*cargo_, sceneName, {doubtful.begin(), doubtful.end()});
        if (stillDrawsTheSame(trial)) return trial;
        doubtful.resize(mostTrials);
    }
    std::set<fs::path> blanked;
    for (const fs::path& file : doubtful) {
        blanked.insert(file);
        if (!stillDrawsTheSame(layOutPack(*cargo_, sceneName, blanked))) blanked.erase(file);
    }
    return layOutPack(*cargo_, sceneName, blanked);
}

bool Packer::stillDrawsTheSame(const Pack& pack) const {
    try {
        readBack(pack.files, pack.scene);
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

Scene Packer::readBack(std::shared_ptr<const FileSource> files, const fs::path& scene) const {
    Loading loading;
    loading.files.search = FileSearch(std::move(files));
    Scene packed = readScene(loading.files.source().read(scene, maxSceneBytes), scene, loading).scene;
    if (!haveSameContent(packed, cargo_->scene()))
        throw std::runtime_error("its models or textures differ from the scene's");
    return packed;
}

}  // namespace mirrorlab
