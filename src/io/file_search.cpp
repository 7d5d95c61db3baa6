#include "io/file_search.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

constexpr int subfolderDepth = 3;

// A file's rank says how likely it is to be the missing texture: the lower, the likelier. Under the model's own folder,
// the rank is how many folders down the file lies.
constexpr int rankInNamedFolder = -1;                    // its folder has the name that the model gives
constexpr int rankInTextureFolder = subfolderDepth + 1;  // in a folder such as ../textures
constexpr int rankOfStranger = 100;                      // it may well belong to another model

std::string foldedNameOf(const fs::path& path) { return foldedName(toText(path.filename())); }

/// If the folder cannot be read to its end, this gives the entries up to there.
std::vector<fs::directory_entry> entriesOf(const fs::path& folder) {
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder / ".", error); entry != fs::directory_iterator(); entry.increment(error))
        entries.push_back(*entry);
    return entries;
}

std::optional<fs::path> findInAnySpelling(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) return folder / name;
    const std::string wanted = foldedNameOf(name);
    for (const fs::directory_entry& entry : entriesOf(folder))
        if (foldedNameOf(entry.path()) == wanted) return folder / entry.path().filename();
    return std::nullopt;
}

fs::path withForwardSlashes(std::string typed) {
    std::erase(typed, '"');
    // In a TOML string, the \t of "models\teapot.obj" has become a tab. Such escapes are undone here.
    for (const auto& [control, letters] :
         {std::pair('\t', "/t"), {'\n', "/n"}, {'\r', "/r"}, {'\b', "/b"}, {'\f', "/f"}}) {
        for (std::size_t at = typed.find(control); at != std::string::npos; at = typed.find(control, at))
            typed.replace(at, 1, letters);
    }
    std::replace(typed.begin(), typed.end(), '\\', '/');
    return toPath(typed).relative_path();
}

bool isNamedForTextures(const fs::path& folder) {
    const std::string name = foldedNameOf(folder);
    const auto words = {"tex", "map", "image", "img", "material"};
    return std::any_of(words.begin(), words.end(),
                       [&](const char* word) { return name.find(word) != std::string::npos; });
}

}  // namespace

std::optional<fs::path> locateFile(const std::string& typed, const fs::path& folder) {
    constexpr std::size_t longestPath = 4096;
    std::error_code error;
    if (typed.size() > longestPath) return std::nullopt;
    if (fs::is_regular_file(folder / toPath(typed), error)) return folder / toPath(typed);

    // The path may come from another computer. For a/b/c.png, try a/b/c.png, then b/c.png, and then c.png.
    const fs::path relative = withForwardSlashes(typed);
    for (auto first = relative.begin(); first != relative.end(); ++first) {
        std::optional<fs::path> found = folder;
        for (auto part = first; found && part != relative.end(); ++part) found = findInAnySpelling(*found, *part);
        if (found && fs::is_regular_file(*found, error)) return found;
    }
    return std::nullopt;
}

Neighbourhood::Neighbourhood(const fs::path& folder) {
    add(folder, subfolderDepth, 0);
    entriesSeen_ = 0;
    std::error_code error;
    for (const fs::directory_entry& entry : entriesOf(folder / "..")) {
        if (!entry.is_directory(error) || fs::equivalent(entry.path(), folder / ".", error)) continue;
        const fs::path sibling = folder / ".." / entry.path().filename();
        if (isNamedForTextures(sibling))
            add(sibling, 1, rankInTextureFolder);
        else
            add(sibling, 0, rankOfStranger);
    }
    add(folder / "..", 0, rankOfStranger);
}

void Neighbourhood::add(const fs::path& folder, int depth, int rank) {
    // The model may lie in a home folder, and a search of all of that would take too long.
    constexpr std::size_t mostEntries = 20'000;
    if (entriesSeen_ > mostEntries) return;
    std::error_code error;
    for (const fs::directory_entry& entry : entriesOf(folder)) {
        ++entriesSeen_;
        const fs::path path = folder / entry.path().filename();
        if (entry.is_regular_file(error))
            files_.emplace(foldedNameOf(path), std::pair(rank, path));
        else if (depth > 0 && entry.is_directory(error))
            add(path, depth - 1, rank + 1);
    }
}

std::vector<Neighbourhood::Find> Neighbourhood::filesNamed(const std::string& typed) const {
    const fs::path wanted = withForwardSlashes(typed);
    const std::string wantedFolder = foldedNameOf(wanted.parent_path());
    std::map<int, std::vector<Find>> byRank;
    const auto [first, end] = files_.equal_range(foldedNameOf(wanted));
    for (auto entry = first; entry != end; ++entry) {
        const auto& [rankByPlace, file] = entry->second;
        const bool isInNamedFolder = foldedNameOf(file.parent_path()) == wantedFolder;
        const int rank = isInNamedFolder ? rankInNamedFolder : rankByPlace;
        byRank[rank].push_back({file, rank < rankOfStranger});
    }
    return byRank.empty() ? std::vector<Find>{} : byRank.begin()->second;
}

}  // namespace mirrorlab
