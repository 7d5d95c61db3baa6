// Where a scene's files are read from: the disk, or memory. A reader is given one, and does not know which.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "io/files.hpp"

namespace mirrorlab {

class FileSource {
public:
    struct Entry {
        fs::path name;
        bool isFolder = false;
        /// An old ZIP does not say in which code page its names are. Then `name` is only one reading of these bytes.
        std::string legacyBytes{};
    };

    FileSource() = default;
    FileSource(const FileSource&) = delete;
    FileSource& operator=(const FileSource&) = delete;
    virtual ~FileSource() = default;

    virtual bool isFile(const fs::path& path) const = 0;
    virtual bool isFolder(const fs::path& path) const = 0;
    /// If the folder cannot be read to its end, this gives the entries up to there.
    virtual std::vector<Entry> entriesOf(const fs::path& folder) const = 0;
    /// The one path that all the ways to a file or folder share. It has no ".." and no symbolic link.
    virtual fs::path realPath(const fs::path& path) const = 0;
    /// As `readFile` does.
    virtual std::string read(const fs::path& file, std::uintmax_t maxBytes) const = 0;
    /// The paths of a ZIP's files, from its top. Throws if it cannot be read.
    virtual std::vector<fs::path> filesInZip(const fs::path& zip) const = 0;

    /// The real path of the file's folder, and then its own name. A file may be a link to one with another extension,
    /// or with other neighbours.
    fs::path placeOf(const fs::path& file) const { return realPath(file.parent_path()) / file.filename(); }
};

/// Whether it has that extension. A folder may have it too.
bool isNamedLikeZip(const fs::path& path);

/// The bytes of some files, by their relative paths.
using FileContents = std::map<fs::path, std::string>;

/// Files in memory, such as those of a ZIP. A path that is absolute, or climbs out of them, leads nowhere.
class MemoryFiles final : public FileSource {
public:
    explicit MemoryFiles(FileContents contents = {});

    void put(const fs::path& file, std::string bytes);
    const FileContents& contents() const { return contents_; }

    bool isFile(const fs::path& path) const override { return contents_.contains(realPath(path)); }
    bool isFolder(const fs::path& path) const override { return folders_.contains(realPath(path)); }
    std::vector<Entry> entriesOf(const fs::path& folder) const override;
    fs::path realPath(const fs::path& path) const override;
    std::string read(const fs::path& file, std::uintmax_t maxBytes) const override;
    std::vector<fs::path> filesInZip(const fs::path& /*zip*/) const override { return {}; }  // it opens none

private:
    void enter(const fs::path& file);

    FileContents contents_;
    std::map<fs::path, std::map<fs::path, bool>> folders_;  // the names in each, and whether they are folders
};

}  // namespace mirrorlab
