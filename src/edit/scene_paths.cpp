#include "edit/scene_paths.hpp"

#include "io/loading.hpp"
#include "io/scene/scene_keys.hpp"
#include "io/scene/toml_text.hpp"

namespace mirrorlab {
namespace {

/// Null, unless that key names a file.
const Key* fileKeyAt(const Address& address) {
    const bool isModelsMaterial = address.links.size() == 4 && address.links[2] == Address::Link("materials");
    const auto* name = std::get_if<std::string>(&address.links.back());
    if (isModelsMaterial || name == nullptr) return nullptr;
    for (const Keys keys : {sceneKeys, skyKeys, objectKeys, materialKeys})
        if (const Key* key = findKey(keys, *name);
            key != nullptr && (key->type == Key::Type::Image || key->type == Key::Type::Model))
            return key;
    return nullptr;
}

}  // namespace

std::vector<NamedFile> filesNamedIn(const SceneSource& source, const fs::path& shippedFolder) {
    Loading loading;
    loading.files.shippedFolder = shippedFolder;
    std::vector<NamedFile> files;
    for (const Address& address : source.textsUnder(top())) {
        const Key* key = fileKeyAt(address);
        if (key == nullptr) continue;
        if (const auto file =
                loading.files.findOwnOrShipped(source.textAt(address).value_or(""), source.home().parent_path()))
            files.push_back({address, fs::absolute(*file), key->type == Key::Type::Model});
    }
    return files;
}

fs::path pathFrom(const fs::path& home, const fs::path& file) {
    const fs::path whole = fs::absolute(file);
    return fs::proximate(whole.parent_path(), fs::absolute(home).parent_path())
        .append(whole.filename().native())
        .lexically_normal();
}

SceneSource movedTo(const SceneSource& source, const fs::path& home, const fs::path& shippedFolder) {
    Loading loading;
    loading.files.shippedFolder = shippedFolder;
    std::vector<std::pair<Address, std::string>> paths;
    for (const NamedFile& named : filesNamedIn(source, shippedFolder)) {
        const auto found =
            loading.files.findOwnOrShipped(source.textAt(named.address).value_or(""), home.parent_path());
        if (!found || !fs::equivalent(*found, named.file))
            paths.emplace_back(named.address, tomlPath(pathFrom(home, named.file)));
    }
    SceneSource moved(source.text(), home);
    moved.replace(paths);
    return moved;
}

}  // namespace mirrorlab
