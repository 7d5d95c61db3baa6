#pragma once

#include "io/model/model_data.hpp"

namespace mirrorlab {

/// Exporters make a sheet two-sided by giving each face twice, once each way round. If both were drawn from both sides,
/// they would z-fight. So this moves such faces into one-sided parts, with a separate part for each side.
void separateBackToBackFaces(ModelData& model);

}  // namespace mirrorlab
