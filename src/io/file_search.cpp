#include "io/file_search.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "text/text.hpp"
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

fs::path withForwardSlashes(std::string typed) {
    std::erase(typed, '"');
    // In a TOML string, the \t of "models\teapot.obj" has become a tab. Such escapes are undone here.
    for (const auto& [control, letters] :
         {std::pair('\t', "/t"), {'\n', "/n"}, {'\r', "/r"}, {'\b', "/b"}, {'\f', "/f"}})
        replaceAll(typed, std::string(1, control), letters);
    std::replace(typed.begin(), typed.end(), '\\', '/');
    return toPath(typed).relative_path();
}

bool isNamedForTextures(const fs::path& folder) {
    const std::string name = foldedNameOf(folder);
    const auto words = {"tex", "map", "image", "img", "material"};
    return std::any_of(words.begin(), words.end(),
                       [&](const char* word) { return name.find(word) != std::string::npos; });
}

/// The outermost ZIP that a folder lies in. It is empty if there is none.
fs::path zipAround(const fs::path& folder, const FileSource& source) {
    fs::path path;
    for (const fs::path& part : source.realPath(folder)) {
        path /= part;
        if (isNamedLikeZip(path) && source.isFile(path)) return path;
    }
    return {};
}

}  // namespace

void FileSearch::Catalogue::add(const FileSource::Entry& entry, File file) {
    index.add(entry, files.size());
    files.push_back(std::move(file));
}

std::optional<FoundFile> FileSearch::locate(const std::string& typed, const fs::path& folder) {
    constexpr std::size_t longestPath = 4096;
    if (typed.size() > longestPath) return std::nullopt;
    if (source_->isFile(folder / toPath(typed))) return FoundFile{folder / toPath(typed)};

    // The path may come from another computer. For a/b/c.png, try a/b/c.png, then b/c.png, and then c.png.
    constexpr std::ptrdiff_t mostParts = 12;  // the work grows with their square
    const fs::path relative = withForwardSlashes(typed);
    const std::vector<fs::path> parts(relative.begin(), relative.end());
    const bool hasRoot = typed.starts_with('/') || toPath(typed).has_root_name();
    for (auto first = parts.end() - std::min(std::ssize(parts), mostParts); first != parts.end(); ++first) {
        const bool isWholePath = first == parts.begin() && !hasRoot;
        std::optional<FoundFile> found = FoundFile{folder, isWholePath ? Found::AsNamed : Found::BySearching};
        for (auto part = first; found && part != parts.end(); ++part) found = findInAnySpelling(*found, *part);
        if (found && source_->isFile(found->path)) return found;
    }
    return std::nullopt;
}

std::optional<FoundFile> FileSearch::findInAnySpelling(const FoundFile& folder, const fs::path& name) {
    const fs::path asTyped = folder.path / name;
    if (source_->isFolder(asTyped) || source_->isFile(asTyped)) return FoundFile{asTyped, folder.how};

    const auto [known, isNew] = entries_.try_emplace(source_->realPath(folder.path));
    Catalogue& entries = known->second;
    if (isNew)
        for (const FileSource::Entry& entry : source_->entriesOf(folder.path)) entries.add(entry, {0, entry.name});

    const NameIndex::Matches matches = entries.index.find(name);
    const bool isAmbiguous = matches.areByOutline && matches.numbers.size() > 1;
    if (matches.numbers.empty() || isAmbiguous) return std::nullopt;
    return FoundFile{folder.path / entries.files[matches.numbers.front()].path,
                     matches.areByOutline ? Found::BySearching : folder.how};
}

const FileSearch::Catalogue& FileSearch::catalogueUnder(const fs::path& folder) {
    const auto [known, isNew] = under_.try_emplace(source_->realPath(folder));
    if (isNew) addTo(known->second, folder, {}, subfolderDepth, 0);
    return known->second;
}

const FileSearch::Catalogue& FileSearch::catalogueOfSiblingsIn(const fs::path& parent) {
    const auto [known, isNew] = siblings_.try_emplace(source_->realPath(parent));
    Catalogue& catalogue = known->second;
    if (!isNew) return catalogue;
    for (const FileSource::Entry& entry : source_->entriesOf(parent)) {
        if (!entry.isFolder) continue;
        if (isNamedForTextures(entry.name))
            addTo(catalogue, parent, entry.name, 1, rankInTextureFolder);
        else
            addTo(catalogue, parent, entry.name, 0, rankOfStranger);
    }
    addTo(catalogue, parent, {}, 0, rankOfStranger);
    return catalogue;
}

void FileSearch::addTo(Catalogue& catalogue, const fs::path& root, const fs::path& folder, int depth, int rank) const {
    // The model may lie in a home folder, and a search of all of that would take too long.
    constexpr std::size_t mostEntries = 20'000;
    if (catalogue.entriesSeen > mostEntries) return;
    for (const FileSource::Entry& entry : source_->entriesOf(root / folder)) {
        ++catalogue.entriesSeen;
        if (!entry.isFolder)
            catalogue.add(entry, {rank, folder / entry.name});
        else if (depth > 0)
            addTo(catalogue, root, folder / entry.name, depth - 1, rank + 1);
    }
}

std::vector<FileSearch::Guess> FileSearch::guess(const std::string& typed, const fs::path& folder) {
    const fs::path wanted = withForwardSlashes(typed);
    const std::string wantedFolder = foldedNameOf(wanted.parent_path());
    std::map<int, std::vector<Guess>> byRank;
    const auto consider = [&](const Catalogue& catalogue, const fs::path& root, const fs::path& folderToSkip) {
        const NameIndex::Matches matches = catalogue.index.find(wanted.filename());
        for (const std::size_t number : matches.numbers) {
            const Catalogue::File& entry = catalogue.files[number];
            if (*entry.path.begin() == folderToSkip) continue;
            const fs::path file = root / entry.path;
            const bool isInNamedFolder = foldedNameOf(file.parent_path()) == wantedFolder;
            const int rank = isInNamedFolder ? rankInNamedFolder : entry.rank;
            byRank[rank].push_back({file, rank < rankOfStranger});
        }
    };
    consider(catalogueUnder(folder), folder, {});
    consider(catalogueOfSiblingsIn(folder / ".."), folder / "..", source_->realPath(folder).filename());
    // All that a ZIP holds belongs together, wherever in it the model lies.
    const fs::path zip = zipAround(folder, *source_);
    if (byRank.empty() && !zip.empty()) consider(catalogueUnder(zip), zip, {});
    return byRank.empty() ? std::vector<Guess>{} : byRank.begin()->second;
}

}  // namespace mirrorlab
