#include "io/file_search.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

constexpr int subfolderDepth = 3, strangersRank = 100;

std::string foldedNameOf(const fs::path& path) { return foldedName(toText(path.filename())); }

/// Up to where the folder cannot be read.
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
    // In a TOML string, the backslash of "models\teapot.obj" has become part of a tab.
    for (const auto& [control, letters] :
         {std::pair('\t', "/t"), {'\n', "/n"}, {'\r', "/r"}, {'\b', "/b"}, {'\f', "/f"}})
        for (std::size_t at = 0; (at = typed.find(control, at)) != std::string::npos;) typed.replace(at, 1, letters);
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

    const fs::path relative = withForwardSlashes(typed);
    for (auto first = relative.begin(); first != relative.end(); ++first) {  // ever fewer of its folders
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
        isNamedForTextures(sibling) ? add(sibling, 1, subfolderDepth + 1) : add(sibling, 0, strangersRank);
    }
    add(folder / "..", 0, strangersRank);
}

void Neighbourhood::add(const fs::path& folder, int depth, int rank) {
    constexpr std::size_t mostEntries = 20'000;  // the model may lie in a home folder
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
        const fs::path& file = entry->second.second;
        const int rank = foldedNameOf(file.parent_path()) == wantedFolder ? -1 : entry->second.first;
        byRank[rank].push_back({file, rank < strangersRank});
    }
    return byRank.empty() ? std::vector<Find>{} : byRank.begin()->second;
}

}  // namespace mirrorlab
