// A pack may have to rename a model's files, or leave them out. The names inside the model cannot be changed to match,
// because most formats are only read. So a list beside the model says what became of each of those files.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "io/asset_cache.hpp"

namespace mirrorlab {

/// If neither member is set, the file was missing or damaged.
struct PathListEntry {
    std::optional<std::string> file{};  // from the model's folder
    std::optional<Alpha> notDrawn{};    // it was left out; for a texture, this is what its alpha was for
};

/// In its keys, `namer` starts from the model's folder and is folded, since Windows finds a file in any case.
/// `typed` is in UTF-8.
using PathList = std::map<ModelLink::Name, PathListEntry>;

inline fs::path pathListOf(fs::path model) { return model.concat(".paths.json"); }
ModelLink::Name pathListKey(const ModelLink::Name& name, const fs::path& model);

std::string textOfPathList(const PathList& list);
/// `file` is for the message, if the text is damaged.
PathList parsePathList(std::string_view text, const fs::path& file);

}  // namespace mirrorlab
