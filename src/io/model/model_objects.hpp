#pragma once

#include "io/model/model_data.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

/// Makes meshes of the parts, and objects of the nodes that lead to one. Throws if there is nothing to draw.
std::vector<Object> objectsOf(ModelData model, const ModelSource& source);

}  // namespace mirrorlab
