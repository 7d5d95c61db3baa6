#include "scene/frame.hpp"

namespace mirrorlab {
namespace {

bool drawsChrome(const Material& material, const Frame& frame) {
    return material.chrome > 0 && frame.settings.textures && frame.viewport.capabilities.combiners;
}

/// Bump mapping passes the light's direction to GL as the vertex colour. So it cannot be used with vertex colours.
bool drawsNormalMap(const Material& material, const Frame& frame) {
    return material.normalMap && !material.vertexColors && !material.unlit && frame.settings.textures &&
           frame.viewport.capabilities.combiners;
}

Shading shadingAskedFor(const Material& material, ShadingMode mode) {
    switch (mode) {
        case ShadingMode::Material: return material.shading;
        case ShadingMode::Flat: return Shading::Flat;
        case ShadingMode::Phong: return Shading::Phong;
        default: return Shading::Gouraud;
    }
}

}  // namespace

Shading Frame::shadingOf(const Material& material) const {
    const Shading asked = shadingAskedFor(material, settings.shading);
    if (asked != Shading::Phong) return asked;

    // Chrome and bump mapping are made with fixed-function texture units, which a shader would replace.
    const bool needsFixedFunction = material.unlit || drawsChrome(material, *this) || drawsNormalMap(material, *this);
    return needsFixedFunction || !viewport.capabilities.shaders ? Shading::Gouraud : Shading::Phong;
}

Material Frame::resolved(Material material) const {
    material.shading = shadingOf(material);
    if (!drawsChrome(material, *this)) material.chrome = 0;
    if (!drawsNormalMap(material, *this)) material.normalMap.reset();
    if (!settings.textures) {
        material.texture.reset();
        material.emissionMap.reset();
    }
    if (!viewport.capabilities.combiners) {
        material.emission = black;
        material.emissionMap.reset();
    }
    return material;
}

}  // namespace mirrorlab
