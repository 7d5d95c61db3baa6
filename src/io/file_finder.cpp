#include "io/file_finder.hpp"

namespace mirrorlab {

std::optional<fs::path> FileFinder::find(const std::string& typed, const fs::path& folder) {
    std::optional<fs::path> found = locateFile(typed, folder);
    const fs::path asTyped = toPath(typed);
    const bool isNew = used_.insert(found.value_or(folder / asTyped)).second;
    if (found && isNew) {
        const bool byAbsolutePath = asTyped.is_absolute() && *found == asTyped;
        finds_.push_back({folder, *found, byAbsolutePath});
    }
    return found;
}

std::optional<fs::path> FileFinder::findOwnOrShipped(const std::string& typed, const fs::path& folder) {
    std::optional<fs::path> own = find(typed, folder);
    const bool isBareName = typed.find_first_of("/\\") == std::string::npos;
    if (own || !isBareName || shippedFolder.empty()) return own;
    return locateFile(typed, shippedFolder);
}

std::vector<Neighbourhood::Find> FileFinder::findNearby(const std::string& typed, const fs::path& folder) {
    const Neighbourhood& neighbourhood = neighbourhoods_.try_emplace(folder, folder).first->second;
    return neighbourhood.filesNamed(typed);
}

}  // namespace mirrorlab
