// Which of a ZIP's files the user means, when they name only the ZIP.
#pragma once

#include <vector>

#include "io/file_source.hpp"

namespace mirrorlab {

enum class Wanted { Model, SceneOrModel };

/// Whether it has the extension of a common format of models.
bool isNamedLikeModel(const fs::path& path);

/// A ZIP's scenes, if those are wanted; or else its models; or else the ZIPs in it. The paths start from its top.
/// Throws if it cannot be read.
std::vector<fs::path> candidatesIn(const fs::path& zip, Wanted wanted, const FileSource& source);

/// For a ZIP, the path of its one candidate. If it has none or several, this throws, and names them. Any other path
/// stays as it is.
fs::path fileMeantBy(const fs::path& path, Wanted wanted, const FileSource& source);

}  // namespace mirrorlab
