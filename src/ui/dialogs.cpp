#include "ui/dialogs.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {

std::string_view FileChoice::title() const {
    constexpr std::array titles{"Choose a model", "Choose an image", "Open a scene or a model", "Save the scene as"};
    return titles[static_cast<std::size_t>(kind)];
}

std::vector<fs::path> FileChoice::entriesOf(const fs::path& folder) const {
    const std::string models = ".obj .gltf .glb .fbx .ply .stl .dae .3ds .blend .x .off .md2 .3mf ",
                      images = ".bmp .png .jpg .jpeg .tga ";
    const std::string wanted = kind == Kind::Image      ? images
                               : kind == Kind::Model    ? models
                               : kind == Kind::NewScene ? ".toml "
                                                        : ".toml " + models;
    std::multimap<std::pair<bool, std::string>, fs::path> sorted;
    std::error_code unreadable, ignored;
    for (fs::directory_iterator entry(folder, unreadable); entry != fs::directory_iterator();
         entry.increment(unreadable)) {
        const std::string name = toText(entry->path().filename()),
                          extension = lowerCase(toText(entry->path().extension()));
        const bool isFile = !entry->is_directory(ignored);
        if (name.starts_with('.') ||
            (isFile && (extension.empty() || wanted.find(extension + ' ') == std::string::npos)))
            continue;
        sorted.emplace(std::pair(isFile, foldedName(name)), isFile ? entry->path() : entry->path() / "");
    }
    std::vector<fs::path> entries;
    entries.reserve(sorted.size());
    for (const auto& [order, path] : sorted) entries.push_back(path);
    return entries;
}

}  // namespace mirrorlab
