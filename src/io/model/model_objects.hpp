#pragma once

#include "io/model/model_data.hpp"

namespace mirrorlab {

/// Makes meshes of the parts, and objects of the nodes. Throws if there is nothing to draw.
Model modelOf(ModelData data, const ModelSource& source);

}  // namespace mirrorlab
