#pragma once

#include "io/load_log.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

/// A model's own hierarchy, through Assimp. Parents come first, and are given by their place in this list.
/// The first object is the root, and has no transform.
std::vector<Object> readModel(const fs::path& path, LoadLog& log);

}  // namespace mirrorlab
