#pragma once

#include "edit/scene_source.hpp"
#include "io/archive/zip_file.hpp"

namespace mirrorlab {

/// The scene under that name, and every file that it or its models use, laid out so that they find each other.
/// What lies under the scene's folder keeps its place, and the rest goes under elsewhere/.
ZipEntries packingOf(const SceneSource& source, const fs::path& name, const fs::path& shippedFolder);

}  // namespace mirrorlab
