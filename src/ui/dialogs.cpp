#include "ui/dialogs.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>
#include <utility>

#include "io/archive/zip_candidates.hpp"
#include "io/disk.hpp"
#include "io/image/image_file.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

bool isOfKind(const fs::path& file, FileChoice::Kind kind) {
    const bool isScene = lowerCase(toText(file.extension())) == ".toml";
    const bool isModel = isNamedLikeModel(file) || isNamedLikeZip(file);
    switch (kind) {
        case FileChoice::Kind::Image: return isNamedLikeImage(file);
        case FileChoice::Kind::Model: return isModel;
        case FileChoice::Kind::NewScene: return isScene;
        default: return isScene || isModel;
    }
}

}  // namespace

std::string_view FileChoice::title() const {
    constexpr std::array titles{"Choose a model", "Choose an image", "Open a scene or a model", "Save the scene as"};
    return titles[static_cast<std::size_t>(kind)];
}

bool FileChoice::opensAsFolder(const fs::path& path) const {
    if (Disk().isFolder(path)) return true;
    if (kind == Kind::NewScene || !isNamedLikeZip(path) || !Disk().isFile(path)) return false;
    if (kind == Kind::Image) return true;
    try {
        const std::vector<fs::path> candidates =
            candidatesIn(path, kind == Kind::Model ? Wanted::Model : Wanted::SceneOrModel, Disk());
        return candidates.size() > 1 || (candidates.size() == 1 && opensAsFolder(path / candidates.front()));
    } catch (const std::runtime_error&) {
        return false;  // the attempt to load it will name the cause
    }
}

std::vector<fs::path> FileChoice::entriesOf(const fs::path& folder) const {
    std::multimap<std::pair<bool, std::string>, fs::path> sorted;
    for (const FileSource::Entry& entry : Disk().entriesOf(folder)) {
        const std::string name = toText(entry.name);
        const bool isFile = !entry.isFolder;
        if (name.starts_with('.') || name == "__MACOSX" || (isFile && !isOfKind(entry.name, kind))) continue;
        sorted.emplace(std::pair(isFile, foldedName(name)), isFile ? folder / entry.name : folder / entry.name / "");
    }
    std::vector<fs::path> entries;
    entries.reserve(sorted.size());
    for (const auto& [order, path] : sorted) entries.push_back(path);
    return entries;
}

}  // namespace mirrorlab
