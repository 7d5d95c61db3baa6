// What a glTF file holds that we do not show.
#pragma once

#include <string>

#include "io/model/gltf_file.hpp"

namespace mirrorlab {

/// Lists the extensions that the file requires, and that we lack.
std::string unsupportedExtensions(const GltfFile& file);

void noteUnshownContent(const GltfFile& file);

}  // namespace mirrorlab
