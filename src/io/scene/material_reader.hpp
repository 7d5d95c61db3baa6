#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"

namespace mirrorlab {

/// The material that results when the keys of `table` override `material`.
Material readMaterial(const TomlValue& given, Material material, Loading& loading);

}  // namespace mirrorlab
