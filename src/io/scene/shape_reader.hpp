#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

/// By the ratio of their radii, to three digits.
using TorusMeshes = std::map<std::string, std::shared_ptr<const Mesh>>;

/// Gives the object the mesh that the table's `shape` names, if it names one, at the table's size.
void readShape(const TomlValue& table, Object& object, TorusMeshes& tori, Loading& loading);

}  // namespace mirrorlab
