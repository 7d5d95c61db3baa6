// Finding a file that another one names.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "io/files.hpp"

namespace mirrorlab {

/// Finds the file that `typed` names, starting from `folder`. The name may come from another computer: it may have
/// backslashes, be in another case or encoding, or begin with folders that do not exist here.
std::optional<fs::path> locateFile(const std::string& typed, const fs::path& folder);

/// An index of the files in the folders around a model. It finds textures that are not where the model says.
class Neighbourhood {
public:
    struct Find {
        fs::path file;
        bool isCertain = false;  // under the model's folder, or in one that is named for textures
    };

    explicit Neighbourhood(const fs::path& folder);

    /// The likeliest files of that name. If there are several, they are equally likely.
    std::vector<Find> filesNamed(const std::string& typed) const;

private:
    void add(const fs::path& folder, int depth, int rank);

    std::multimap<std::string, std::pair<int, fs::path>> files_;  // by folded name; the lower the rank, the likelier
    std::size_t entriesSeen_ = 0;
};

}  // namespace mirrorlab
