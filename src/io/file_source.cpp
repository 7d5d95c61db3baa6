#include "io/file_source.hpp"

#include <stdexcept>
#include <system_error>
#include <utility>

#include "io/disk.hpp"
#include "io/limits.hpp"

namespace mirrorlab {
namespace {

class Disk final : public FileSource {
public:
    bool isFile(const fs::path& path) const override {
        std::error_code ignored;
        return fs::is_regular_file(path, ignored);
    }

    bool isFolder(const fs::path& path) const override {
        std::error_code ignored;
        return fs::is_directory(path / ".", ignored);
    }

    std::vector<Entry> entriesOf(const fs::path& folder) const override {
        std::vector<Entry> entries;
        std::error_code error;
        for (fs::directory_iterator entry(folder / ".", error); entry != fs::directory_iterator();
             entry.increment(error)) {
            const bool isFolder = entry->is_directory(error);
            if (isFolder || entry->is_regular_file(error)) entries.push_back({entry->path().filename(), isFolder});
        }
        return entries;
    }

    fs::path realPath(const fs::path& path) const override {
        const fs::path given = path.empty() ? "." : path;
        std::error_code error;
        const fs::path real = fs::canonical(given, error);
        return error ? fs::absolute(given, error).lexically_normal() : real;
    }

    std::string read(const fs::path& file, std::uintmax_t maxBytes) const override { return readFile(file, maxBytes); }
};

}  // namespace

std::shared_ptr<const FileSource> theDisk() {
    static const std::shared_ptr<const FileSource> disk = withZipsAsFolders(std::make_shared<const Disk>());
    return disk;
}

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
