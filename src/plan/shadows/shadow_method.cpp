#include "plan/shadows/shadow_method.hpp"

#include <algorithm>

namespace mirrorlab {
namespace {

/// Under a scene's only light, a plain surface has one colour in all of its shadow. GL adds a highlight after the
/// texture units, so that would shine there.
bool hasOneColorInShadow(const Material& material, const Frame& frame) {
    const bool isPlain = !material.texture && !material.vertexColors && !material.glows() && material.specular == black;
    return isPlain && frame.scene->lights.size() == 1;
}

}  // namespace

ShadowMethod shadowMethodFor(const Surface& surface, std::span<const std::size_t> maps,
                             std::span<const ShadowTile> tiles, const Frame& frame) {
    const Material& material = surface.draw.material;
    // A shader reads all its maps at every pixel, and each new number of maps is another program to compile.
    const bool fitsShader = maps.size() <= 2;
    if (material.shading == Shading::Phong) return fitsShader ? ShadowMethod::Shader : ShadowMethod::AddedPass;
    if (!frame.takesShortcuts() || material.chrome > 0 || material.normalMap) return ShadowMethod::AddedPass;

    const auto hasItAhead = [&](std::size_t tile) { return tiles[tile].map.hasAhead(surface.bounds); };
    const bool fitsUnits = frame.viewport.capabilities.combiners && std::all_of(maps.begin(), maps.end(), hasItAhead);
    return fitsUnits && hasOneColorInShadow(material, frame) ? ShadowMethod::MixToAmbient : ShadowMethod::AddedPass;
}

std::size_t mostMapsInOnePass(ShadowMethod method, const Frame& frame) {
    constexpr std::size_t fixedFunctionUnits = 4;
    constexpr std::size_t shaderUnits = 8;
    if (method == ShadowMethod::AddedPass) return 0;
    if (method == ShadowMethod::MixToAmbient) return fixedFunctionUnits;

    // In a shader each map takes a varying too, beside those for the position, the normal, the colour and the textures.
    constexpr std::size_t taken = 6;
    const std::size_t varyings = frame.viewport.capabilities.varyings;
    return varyings > taken ? std::min(varyings - taken, shaderUnits) : 0;
}

}  // namespace mirrorlab
