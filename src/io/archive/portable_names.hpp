#pragma once

#include <map>
#include <set>
#include <string>

#include "io/files.hpp"

namespace mirrorlab {

/// The nearest name of a file or folder that Windows, macOS and Linux can all unpack. Most names stay as they are.
std::string portableName(const std::string& name);

/// Chooses the paths in an archive. All their names are portable, and no two of them differ only in case.
class PortablePaths {
public:
    /// The nearest path to a relative one that no file has yet.
    fs::path addFile(const fs::path& wanted);

private:
    fs::path folderFor(const fs::path& wanted);
    fs::path unusedIn(const fs::path& folder, const fs::path& name);

    std::map<fs::path, fs::path> folders_;  // by the wanted path
    std::set<std::string> taken_;           // folded
};

}  // namespace mirrorlab
