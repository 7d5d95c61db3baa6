#pragma once

#include "io/model/model_data.hpp"

namespace mirrorlab {

/// Exporters make a sheet two-sided by giving each face twice, once each way round. Drawn from both sides, the two
/// would fight. This moves such faces into one-sided parts, and keeps the two sides apart.
void separateBackToBackFaces(ModelData& model);

}  // namespace mirrorlab
