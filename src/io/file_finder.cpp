#include "io/file_finder.hpp"

namespace mirrorlab {

std::optional<fs::path> FileFinder::find(const std::string& typed, const fs::path& folder) {
    std::optional<fs::path> found = search.locate(typed, folder);
    used_.insert(found.value_or(folder / toPath(typed)));
    return found;
}

std::optional<fs::path> FileFinder::findOwnOrShipped(const std::string& typed, const fs::path& folder) {
    std::optional<fs::path> own = find(typed, folder);
    const bool isBareName = typed.find_first_of("/\\") == std::string::npos;
    if (own || !isBareName || shippedFolder.empty()) return own;
    std::optional<fs::path> shipped = search.locate(typed, shippedFolder);
    if (shipped) used_.insert(*shipped);
    return shipped;
}

}  // namespace mirrorlab
