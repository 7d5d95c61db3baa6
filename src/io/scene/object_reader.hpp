#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// Reads the [[object]] tables. Their objects come first, in the file's order. After them come the parts of their
/// models, and the copies that `repeat` makes. A material that has no `shading` key gets `shading`.
Hierarchy readObjects(const TomlValue& file, Shading shading, Loading& loading);

}  // namespace mirrorlab
