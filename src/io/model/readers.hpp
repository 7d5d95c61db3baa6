// A reader for each kind of model file. docs/architecture.md says why the first three are not left to a library.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/model/model_data.hpp"

namespace mirrorlab {

ModelData readObj(std::string_view text, const ModelSource& source);
ModelData readPly(std::string_view bytes, const ModelSource& source);
/// Nothing, if it is glTF 1.
std::optional<ModelData> readGltf(std::string_view bytes, const ModelSource& source);
/// For every other format, and for files whose name does not tell theirs.
ModelData readWithAssimp(std::string bytes, const ModelSource& source);

}  // namespace mirrorlab
