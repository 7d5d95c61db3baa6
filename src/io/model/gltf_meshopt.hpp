#pragma once

#include <string>
#include <string_view>

#include "io/model/gltf_file.hpp"

namespace mirrorlab {

/// A buffer view's meshopt compression, or null.
const Json& meshoptOf(const Json& view);

/// Gives the bytes of the buffer view. Throws std::invalid_argument if the data is damaged.
std::string decodeMeshopt(const Json& compression, std::string_view bytes);

}  // namespace mirrorlab
