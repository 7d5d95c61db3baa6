#pragma once

#include <array>
#include <compare>
#include <memory>

#include "scene/image.hpp"

namespace mirrorlab {

enum class Shading { Flat, Gouraud, Phong };

/// What a texture's alpha channel does.
enum class Alpha { Ignore, Cutout, Blend };

/// What a texture shows outside its own square.
enum class Wrap { Repeat, Mirror, Clamp };

struct Sampler {
    std::array<Wrap, 2> wrap{};  // along u and v
    bool nearest = false;        // texels stay square, as in pixel art
    float anisotropy = 8;

    std::partial_ordering operator<=>(const Sampler&) const = default;
};

/// How a surface looks. docs/scenes.md shows each field.
struct Material {
    Color color{0.8F, 0.8F, 0.8F};
    bool unlit = false;
    float opacity = 1;
    float reflectivity = 0;
    float curvedReflectivity = 0;  // takes its place on a curved surface, which is no stencil mirror
    bool fresnel = false;
    float blur = 0, ripple = 0;
    Color emission = black;
    std::shared_ptr<const Image> emissionMap{};  // a model's, in the place of `emission`

    Shading shading = Shading::Gouraud;
    Color specular = black;
    float shininess = 40;

    std::shared_ptr<const Image> texture{};
    std::array<float, 2> tiling{1, 1};
    Sampler sampler{};
    Alpha alpha = Alpha::Ignore;
    float cutoff = 0.5F;          // a cut-out has holes where its alpha is less
    bool hasSolidTexels = false;  // in a blended texture: those whose alpha is at least `cutoff`
    std::shared_ptr<const Image> normalMap{};
    float chrome = 0;
    Color chromeTint = white;  // gold and copper colour what they reflect

    bool vertexColors = false;  // the mesh's colours stand in for `color`
    bool vertexAlpha = false;   // and its alphas count as a texture's do
    bool doubleSided = false;
    bool oneSided = false;          // its back is never drawn, even if it is flat or open
    bool isOneSidedInFile = false;  // only because its model says so, which a scene may overrule
    bool castsShadow = true;

    std::partial_ordering operator<=>(const Material&) const = default;

    bool needsShader() const { return !unlit && shading == Shading::Phong; }
    /// Its normal map is drawn by fixed function, in a pass for each light.
    bool needsDot3() const { return normalMap && !needsShader(); }
    bool isMirror() const { return reflectivity > 0; }
    bool reflectsOnBothSides() const { return doubleSided || isSeeThrough(); }
    bool isCurvedMirror() const { return curvedReflectivity > 0; }
    bool glows() const { return emission != black || emissionMap; }
    bool uses(Alpha way) const { return alpha == way && (texture || vertexAlpha); }
    bool isSeeThrough() const { return opacity < 1 || uses(Alpha::Blend); }
    /// It is blended, but some of it hides what is behind it and casts a shadow, as a car with windows does.
    bool isPartlySolid() const { return hasSolidTexels && opacity == 1 && !vertexAlpha && isSeeThrough(); }
    bool isCutOut() const { return uses(Alpha::Cutout); }
};

}  // namespace mirrorlab
