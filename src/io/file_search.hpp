// Finding a file that another one names.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "io/files.hpp"

namespace mirrorlab {

/// The name may have backslashes, be in another case or encoding, or lead through another computer's folders to a file
/// that now lies in `folder`.
std::optional<fs::path> locateFile(const std::string& typed, const fs::path& folder);

/// The files around a model, for the textures that are not where it says.
class Neighbourhood {
public:
    struct Find {
        fs::path file;
        bool isCertain = false;  // under the model's folder, or in one that is named for textures
    };

    explicit Neighbourhood(const fs::path& folder);

    /// The likeliest files of that name. More than one means that there is no telling.
    std::vector<Find> filesNamed(const std::string& typed) const;

private:
    void add(const fs::path& folder, int depth, int rank);

    std::multimap<std::string, std::pair<int, fs::path>> files_;  // by folded name; the lower the rank, the likelier
    std::size_t entriesSeen_ = 0;
};

}  // namespace mirrorlab
