#pragma once

#include <map>

#include "io/model/model_data.hpp"

namespace mirrorlab {

struct WavefrontMaterial {
    Material material;
    Float2 uvScale{1, 1};           // from a map's option -s
    Float2 uvOffset{};              // from its option -o
    fs::path file{};                // the real path of the file that defines it
    bool hasDoubtfulAlpha = false;  // it says that it is opaque, but its colour texture is partly clear
};

using WavefrontMaterials = std::map<std::string, WavefrontMaterial>;

/// Adds the file's materials, by their names in UTF-8. Whatever is wrong in it is only a warning.
void readMtl(const fs::path& file, const ModelSource& model, WavefrontMaterials& materials);

}  // namespace mirrorlab
