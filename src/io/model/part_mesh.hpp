#pragma once

#include "io/model/model_data.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

/// Makes a finished mesh of a part's polygons. The object gets no mesh if the part has nothing to draw.
Object objectOfPart(ModelData::Part part, const ModelSource& source);

}  // namespace mirrorlab
