#pragma once

#include "io/load_log.hpp"
#include "io/toml_value.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

/// Gives the object the mesh that the table's `shape` names, if it names one, at the table's size.
void readShape(const TomlValue& table, Object& object, LoadLog& log);

}  // namespace mirrorlab
