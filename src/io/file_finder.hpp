#pragma once

#include <set>

#include "io/file_search.hpp"

namespace mirrorlab {

/// A file that was found by its name in another file.
struct Find {
    fs::path folder;  // where the file that named it lies
    fs::path file;
    bool byAbsolutePath;
};

/// Finds the files that a scene or a model names, and remembers them. The window watches them, and a pack holds them.
class FileFinder {
public:
    /// A scene may use the meshes and textures in this folder by their bare names.
    fs::path shippedFolder;

    /// Looks for `typed` from `folder`. A missing file counts as used too, so that the window notices if it appears.
    std::optional<fs::path> find(const std::string& typed, const fs::path& folder);
    /// Finds a name from a scene file. The user's own file comes first, and then a shipped one.
    std::optional<fs::path> findOwnOrShipped(const std::string& typed, const fs::path& folder);
    /// The files of that name in the folders around `folder`. None of them counts as used yet.
    std::vector<Neighbourhood::Find> findNearby(const std::string& typed, const fs::path& folder);

    void noteUsed(const fs::path& file) { used_.insert(file); }
    const std::set<fs::path>& used() const { return used_; }
    const std::vector<Find>& finds() const { return finds_; }

private:
    std::set<fs::path> used_;
    std::vector<Find> finds_;
    std::map<fs::path, Neighbourhood> neighbourhoods_;
};

}  // namespace mirrorlab
