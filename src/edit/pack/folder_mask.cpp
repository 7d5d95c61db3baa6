#include "edit/pack/folder_mask.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// "../art/2025/a.png" has the start "../", the folders "art/2025", and the end "/".
struct PathParts {
    std::string start;
    std::string folders;
    std::string end;

    std::string joined() const { return start + folders + end; }
};

/// Nothing, if the path names no folder.
std::optional<PathParts> partsOf(const std::string& path) {
    const std::size_t afterDrive = path.find(':') == 1 ? 2 : 0;
    const std::size_t first = path.find_first_not_of("./\\", afterDrive);
    const std::size_t lastSlash = path.find_last_of("/\\");
    if (lastSlash == std::string::npos || first > lastSlash) return std::nullopt;

    // Without the file's name, this also finds the maps that mirrorlab does not read. But a very short text may stand
    // among a model's numbers by chance.
    constexpr std::size_t shortestText = 6;
    const std::size_t endSize = lastSlash + 1 >= shortestText ? 1 : std::string::npos;
    return PathParts{path.substr(0, first), path.substr(first, lastSlash - first), path.substr(lastSlash, endSize)};
}

/// The same path as a file may spell it: plainly, in JSON, or in a URI.
std::vector<PathParts> spellingsOf(const PathParts& path) {
    constexpr std::array<std::pair<const char*, const char*>, 3> escapes{{{"\\", "\\\\"}, {"/", "\\/"}, {" ", "%20"}}};
    std::vector<PathParts> spellings{path};
    for (const auto& [letter, escape] : escapes) {
        PathParts spelt = path;
        for (std::string* part : {&spelt.start, &spelt.folders, &spelt.end}) replaceAll(*part, letter, escape);
        spellings.push_back(spelt);
    }
    return spellings;
}

}  // namespace

FolderMask::FolderMask(const std::set<std::string>& paths, std::string& bytes) {
    std::vector<PathParts> all;
    for (const std::string& path : paths)
        if (const std::optional<PathParts> parts = partsOf(path)) all.push_back(*parts);
    // A folder comes after those in it, or their own names would be left.
    std::stable_sort(all.begin(), all.end(),
                     [](const PathParts& a, const PathParts& b) { return a.folders.size() > b.folders.size(); });

    for (const PathParts& path : all) {
        for (const PathParts& spelt : spellingsOf(path)) {
            std::string mask = std::to_string(replacements_.size() + 1);  // so that two folders still differ
            mask.resize(spelt.folders.size(), '_');
            if (!replaceAll(bytes, spelt.joined(), spelt.start + mask + spelt.end)) continue;
            replacements_.emplace_back(path.joined(), path.start + mask + path.end);
            break;
        }
    }
}

std::string FolderMask::masked(std::string path) const {
    for (const auto& [old, next] : replacements_) replaceAll(path, old, next);
    return path;
}

}  // namespace mirrorlab
