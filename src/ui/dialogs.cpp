#include "ui/dialogs.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <system_error>
#include <utility>

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

/// Each is followed by a space.
std::string extensionsOf(FileChoice::Kind kind) {
    constexpr const char* models = ".obj .gltf .glb .fbx .ply .stl .dae .3ds .blend .x .off .md2 .3mf ";
    switch (kind) {
        case FileChoice::Kind::Image: return ".bmp .png .jpg .jpeg .tga .webp ";
        case FileChoice::Kind::Model: return models;
        case FileChoice::Kind::NewScene: return ".toml ";
        default: return std::string(".toml ") + models;
    }
}

}  // namespace

std::string_view FileChoice::title() const {
    constexpr std::array titles{"Choose a model", "Choose an image", "Open a scene or a model", "Save the scene as"};
    return titles[static_cast<std::size_t>(kind)];
}

std::vector<fs::path> FileChoice::entriesOf(const fs::path& folder) const {
    const std::string wanted = extensionsOf(kind);
    std::multimap<std::pair<bool, std::string>, fs::path> sorted;
    std::error_code ignored;  // what cannot be read is not listed
    for (fs::directory_iterator entry(folder, ignored); entry != fs::directory_iterator(); entry.increment(ignored)) {
        const std::string name = toText(entry->path().filename());
        const std::string extension = lowerCase(toText(entry->path().extension()));
        const bool isFile = !entry->is_directory(ignored);
        const bool isOfThisKind = !extension.empty() && wanted.find(extension + ' ') != std::string::npos;
        if (name.starts_with('.') || (isFile && !isOfThisKind)) continue;
        sorted.emplace(std::pair(isFile, foldedName(name)), isFile ? entry->path() : entry->path() / "");
    }
    std::vector<fs::path> entries;
    entries.reserve(sorted.size());
    for (const auto& [order, path] : sorted) entries.push_back(path);
    return entries;
}

}  // namespace mirrorlab
