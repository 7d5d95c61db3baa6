#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

/// No scaling turns a thin torus into a fat one. So tori share a mesh only if the ratio of their two radii is the same,
/// to three digits. That ratio is the key.
using TorusMeshes = std::map<std::string, std::shared_ptr<const Mesh>>;

/// Gives the object the mesh that the table's `shape` names, if it names one, at the table's size.
void readShape(const TomlValue& table, Object& object, TorusMeshes& tori, Loading& loading);

}  // namespace mirrorlab
