#pragma once

#include "io/model/gltf_file.hpp"

namespace mirrorlab {

/// Which of a primitive's texture coordinates a texture takes, and how it changes them.
struct UvSource {
    std::size_t set = 0;
    Matrix transform;

    bool operator==(const UvSource&) const = default;
};

struct GltfMaterial {
    Material material{.color = white, .oneSided = true, .isOneSidedInFile = true};
    Vec3 linearColor{1, 1, 1};  // which multiplies the vertices' colours
    Alpha alphaMode = Alpha::Ignore;
    UvSource uvs;
    std::string name;
};

/// A null index gives the material of a primitive that names none.
GltfMaterial readGltfMaterial(GltfFile& file, const Json& index);

/// Converts a linear colour to sRGB. glTF's factors and vertex colours are linear. Its textures, and all our own
/// colours, are sRGB: they are stored as the screen shows them.
Color fromLinear(Vec3 color);

}  // namespace mirrorlab
