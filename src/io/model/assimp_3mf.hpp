#pragma once

#include <string>

#include "io/model/model_data.hpp"

namespace mirrorlab {

/// A 3MF file is a ZIP of XML files. This mends the things in one that Assimp 5.2 cannot bear:
/// - It frees a thumbnail wrongly, which ends the program. So thumbnails are taken out.
/// - It reads only the main XML file, and slicers keep their meshes in others. So they are joined into one.
/// - It gives a texture's coordinates to the wrong vertices, or too few of them. So textures are taken out too.
/// - It follows an object that contains itself for ever. So that is refused.
/// - It reads past the end of a short transform, or of a list of materials. So those are refused too.
/// A ZIP that is no 3MF file stays as it is.
std::string mended3mf(std::string zip, const ModelSource& source);

}  // namespace mirrorlab
