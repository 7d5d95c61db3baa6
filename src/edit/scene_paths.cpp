#include "edit/scene_paths.hpp"

#include "io/archive/zip_candidates.hpp"
#include "io/disk.hpp"
#include "io/file_finder.hpp"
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

bool isSameFile(const fs::path& a, const fs::path& b) { return Disk().realPath(a) == Disk().realPath(b); }

}  // namespace

std::vector<NamedFile> filesNamedIn(const SceneSource& source, const fs::path& shippedFolder) {
    FileFinder finder;
    finder.shippedFolder = shippedFolder;
    std::vector<NamedFile> files;
    for (const Address& address : source.textsUnder(top())) {
        const Key* key = fileKeyAt(address);
        if (key == nullptr) continue;
        const bool isModel = key->type == Key::Type::Model;
        std::optional<FoundFile> file =
            finder.findOwnOrShipped(source.textAt(address).value_or(""), source.home().parent_path());
        if (file) file->path = fs::absolute(isModel ? fileMeantBy(file->path, Wanted::Model, Disk()) : file->path);
        files.push_back({address, file, isModel});
    }
    return files;
}

fs::path pathFrom(const fs::path& home, const fs::path& file) {
    const fs::path whole = fs::absolute(file);
    return fs::proximate(whole.parent_path(), fs::absolute(home).parent_path())
        .append(whole.filename().native())
        .lexically_normal();
}

fs::path nameFrom(const fs::path& home, const fs::path& file, const fs::path& shippedFolder) {
    FileFinder finder;
    finder.shippedFolder = shippedFolder;
    const auto found = finder.findOwnOrShipped(toText(file.filename()), home.parent_path());
    return found && isSameFile(found->path, file) ? file.filename() : pathFrom(home, file);
}

SceneSource movedTo(const SceneSource& source, const fs::path& home, const fs::path& shippedFolder) {
    const fs::path oldFolder = fs::absolute(source.home()).parent_path();
    const fs::path newFolder = fs::absolute(home).parent_path();
    if (isSameFile(oldFolder, newFolder)) return {source.text(), home};

    FileFinder finder;
    finder.shippedFolder = shippedFolder;
    std::vector<std::pair<Address, std::string>> paths;
    for (const Address& address : source.textsUnder(top())) {
        if (fileKeyAt(address) == nullptr) continue;
        const std::string typed = source.textAt(address).value_or("");
        const auto fromHere = finder.findOwnOrShipped(typed, oldFolder);
        const fs::path file = fromHere ? fromHere->path : oldFolder / toPath(typed);
        const auto fromThere = finder.findOwnOrShipped(typed, newFolder);
        const bool stillLeadsThere = file == toPath(typed) || (fromThere && isSameFile(fromThere->path, file));
        if (!stillLeadsThere) paths.emplace_back(address, tomlPath(nameFrom(home, file, shippedFolder)));
    }
    SceneSource moved(source.text(), home);
    moved.replace(paths);
    return moved;
}

}  // namespace mirrorlab
