#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"

namespace mirrorlab {

/// Starts from `material`, and changes whatever the table `given` has a key for.
Material readMaterial(const TomlValue& given, Material material, Loading& loading);

}  // namespace mirrorlab
