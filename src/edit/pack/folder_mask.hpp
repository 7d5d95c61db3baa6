#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

namespace mirrorlab {

/// A model may name its texture as C:/Users/me/wood.png, which tells of the computer that it was made on. A pack writes
/// over the folders, to give C:/1_______/wood.png. The length stays the same, so this suits binary formats too.
class FolderMask {
public:
    /// Hides the folders of those `paths`, wherever they stand in a file's `bytes`.
    FolderMask(const std::set<std::string>& paths, std::string& bytes);

    /// Any path in that file, as it reads now.
    std::string masked(std::string path) const;

private:
    std::vector<std::pair<std::string, std::string>> replacements_;
};

}  // namespace mirrorlab
