#include "scene/frame.hpp"

namespace mirrorlab {
namespace {

bool drawsChrome(const Material& material, const Frame& frame) {
    return material.chrome > 0 && frame.settings.textures && frame.viewport.capabilities.combiners;
}

/// Fixed function passes the light's direction as the vertex colour. So only a shader can draw both.
bool drawsNormalMap(const Material& material, const Frame& frame) {
    const Capabilities& has = frame.viewport.capabilities;
    return material.normalMap && !material.unlit && frame.settings.textures && has.combiners &&
           (has.shaders || !material.vertexColors);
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
    const bool mayUseShader = viewport.capabilities.shaders && !material.unlit;
    if (!mayUseShader) return asked == Shading::Flat ? Shading::Flat : Shading::Gouraud;

    // Fixed function can bend only the diffuse light by a normal map, and only for a surface of one colour.
    const bool isMoreThanMatt = material.specular != black || material.chrome > 0 || material.vertexColors;
    return drawsNormalMap(material, *this) && isMoreThanMatt ? Shading::Phong : asked;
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
