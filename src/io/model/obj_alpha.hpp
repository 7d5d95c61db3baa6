// Games keep other things than opacity in a texture's alpha, such as gloss, and an OBJ file cannot say so. These are
// the signs of it.
#pragma once

#include "io/model/model_data.hpp"

namespace mirrorlab {

/// Whether the picture goes on under its clear texels. The holes of a cut-out are mostly filled with one colour.
bool isPaintedWhereClear(const Image& image);

/// Whether the part is closed, or nearly so. Leaves and fences are sheets, and many of their edges have only one face.
bool isSolid(const ModelData::Part& part);

}  // namespace mirrorlab
