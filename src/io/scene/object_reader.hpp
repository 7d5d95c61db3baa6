#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// The [[object]] tables of a scene file, in their order, and after them the parts of their models and their copies.
/// `shading` is for the materials that name none.
Hierarchy readObjects(const TomlValue& file, Shading shading, Loading& loading);

/// Gives `objects[owner]` the model's root mesh, if it has one, and appends its other parts as descendants.
void attachModel(std::vector<Object>& objects, ObjectId owner, std::span<const Object> model,
                 const Matrix& modelToOwner);

}  // namespace mirrorlab
