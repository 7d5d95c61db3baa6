#pragma once

#include <optional>
#include <set>
#include <string>

#include "io/file_search.hpp"

namespace mirrorlab {

/// Finds the files that a scene or a model names, and remembers them, so that the window can watch them.
class FileFinder {
public:
    /// It looks on the disk, until it is given another `search`.
    FileFinder();

    /// A scene may use the meshes and textures in this folder by their bare names.
    fs::path shippedFolder;
    FileSearch search;

    const FileSource& source() const { return search.source(); }

    /// Looks for `typed` from `folder`. A missing file counts as used too, so that the window notices if it appears.
    std::optional<FoundFile> find(const std::string& typed, const fs::path& folder);
    /// Finds a name from a scene file. The user's own file comes first, and then a shipped one.
    std::optional<FoundFile> findOwnOrShipped(const std::string& typed, const fs::path& folder);

    void noteUsed(const fs::path& file) { used_.insert(file); }
    const std::set<fs::path>& used() const { return used_; }
    /// Throws if `output` is a file that has been used, or a ZIP that holds one, under any of its names.
    void refuseToOverwrite(const fs::path& output) const;

private:
    std::set<fs::path> used_;
};

}  // namespace mirrorlab
