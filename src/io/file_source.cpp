#include "io/file_source.hpp"

#include <stdexcept>
#include <utility>

#include "io/limits.hpp"
#include "text/text.hpp"

namespace mirrorlab {

bool isNamedLikeZip(const fs::path& path) { return lowerCase(toText(path.extension())) == ".zip"; }

MemoryFiles::MemoryFiles(FileContents contents) : contents_(std::move(contents)) {
    for (const auto& entry : contents_) enter(entry.first);
}

void MemoryFiles::put(const fs::path& file, std::string bytes) {
    contents_[file] = std::move(bytes);
    enter(file);
}

void MemoryFiles::enter(const fs::path& file) {
    for (fs::path path = file; path.has_relative_path(); path = path.parent_path())
        folders_[path.parent_path()][path.filename()] = path != file;
}

std::vector<FileSource::Entry> MemoryFiles::entriesOf(const fs::path& folder) const {
    std::vector<Entry> entries;
    if (const auto found = folders_.find(realPath(folder)); found != folders_.end())
        for (const auto& [name, isFolder] : found->second) entries.push_back({name, isFolder});
    return entries;
}

fs::path MemoryFiles::realPath(const fs::path& path) const {
    const char* const nowhere = "..";
    if (path.has_root_path()) return nowhere;
    fs::path real;
    for (const fs::path& part : path) {
        if (part.empty() || part == ".") continue;
        // As on a disk, a/../b needs the folder a.
        if (!folders_.contains(real) || (part == ".." && real.empty())) return nowhere;
        real = part == ".." ? real.parent_path() : real / part;
    }
    return real;
}

std::string MemoryFiles::read(const fs::path& file, std::uintmax_t maxBytes) const {
    const auto found = contents_.find(realPath(file));
    if (found == contents_.end()) throw std::runtime_error(toText(file) + ": cannot read it: there is no such file");
    if (found->second.size() > maxBytes) throw tooLarge(file, maxBytes);
    return found->second;
}

}  // namespace mirrorlab
