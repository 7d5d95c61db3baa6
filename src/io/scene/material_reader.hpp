#pragma once

#include "io/load_log.hpp"
#include "io/scene/toml_value.hpp"

namespace mirrorlab {

/// The material that results when the keys of `table` override `material`.
Material readMaterial(const TomlValue& given, Material material, LoadLog& log);

}  // namespace mirrorlab
