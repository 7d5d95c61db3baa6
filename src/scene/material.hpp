#pragma once

#include <array>
#include <compare>
#include <memory>

#include "scene/image.hpp"

namespace mirrorlab {

enum class Shading { Flat, Gouraud, Phong };

/// What a texture's alpha channel does.
enum class Alpha { Ignore, Cutout, Blend };

/// How a surface looks. docs/scenes.md shows each field.
struct Material {
    Color color{0.8F, 0.8F, 0.8F};
    bool unlit = false;
    float opacity = 1;
    float reflectivity = 0;

    Shading shading = Shading::Gouraud;
    Color specular = black;
    float shininess = 40;

    std::shared_ptr<const Image> texture{};
    std::array<float, 2> tiling{1, 1};
    float anisotropy = 8;
    Alpha alpha = Alpha::Ignore;
    std::shared_ptr<const Image> normalMap{};
    float chrome = 0;

    bool vertexColors = false;  // the mesh's colours stand in for `color`
    bool doubleSided = false;
    bool castsShadow = true;

    std::partial_ordering operator<=>(const Material&) const = default;

    bool isMirror() const { return reflectivity > 0; }
    bool isSeeThrough() const { return !isMirror() && (opacity < 1 || (texture && alpha == Alpha::Blend)); }
    bool isCutOut() const { return !isMirror() && texture && alpha == Alpha::Cutout; }
};

}  // namespace mirrorlab
