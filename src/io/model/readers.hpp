// A reader for each kind of model file. docs/architecture.md says why the first three are not left to a library.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/model/model_data.hpp"

namespace mirrorlab {

ModelData readObj(std::string_view text, const ModelSource& source);
ModelData readPly(std::string_view bytes, const ModelSource& source);
/// Gives nothing for a glTF 1 file, which is left to Assimp.
std::optional<ModelData> readGltf(std::string_view bytes, const ModelSource& source);
/// Reads every other format, and files whose names do not tell their format.
ModelData readWithAssimp(std::string bytes, const ModelSource& source);

}  // namespace mirrorlab
