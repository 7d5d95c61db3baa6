// Textures, chrome, emission, bump mapping and shadows, from fixed-function texture units. Each unit combines its
// inputs and hands the result on.
#pragma once

#include "gl/shadow_textures.hpp"
#include "gl/textures.hpp"
#include "plan/frame_plan.hpp"
#include "scene/tangents.hpp"

namespace mirrorlab {

/// Bump mapping has the normal map on the first unit, and the colour texture on the last.
inline constexpr GLenum textureUnits = 4, shadowUnit = 2;
/// A shader has its shadow maps on later units, so this one is free for its normal map.
inline constexpr GLenum normalMapUnit = shadowUnit;

// For the active unit.
/// Applies `operation` to two colours, and passes on one alpha.
void combine(GLint operation, GLint first, GLint second, GLint alphaSource, const Rgba& constant = {});
/// Multiplies the alpha by the texture's, and passes the colour on.
void modulateAlpha();
/// With GL_OBJECT_LINEAR, they are the vertex's own position.
void generateCoordinates(GLint mode);
/// The coordinates become the direction of the reflected ray, in the world.
void reflectIntoWorld(const View& view);

/// Unit 0: multiplies the lit colour by the material's texture.
void enableTexture(Textures& textures, const Material& material);

/// Unit 1: mixes in the environment, in the direction of the reflected ray.
void enableChrome(Textures& textures, const FramePlan& plan, const Step& step, const Material& material);

/// The last unit: adds the glow, which GL_EMISSION would let the texture tint.
void enableEmission(Textures& textures, const Material& material);

/// Computes color * light * dot(normal map, light vector) * texture, with the vector as the vertex colour.
void enableBump(Textures& textures, const Material& material, Color light, float alpha);

/// For a shader.
void bindNormalMap(Textures& textures, const Material& material);

/// Unit 2: looks the fragment up in a shadow map, which gives 1 in the light and 0 in shadow. That multiplies the
/// alpha, so that blending dims the highlight too. A cut-out needs its alpha for its holes, so there it multiplies the
/// colour.
void enableShadow(const ShadowTextures& maps, std::size_t tile, const Material& material);
/// For each draw under `enableShadow`.
void loadShadowLookup(const Matrix& meshToMap);

/// The first units, one for each map: in a shadow, each gives its constant colour in the place of the lit one.
void enableShadowMix(const ShadowTextures& maps, std::span<const std::size_t> tiles);
/// For each draw under `enableShadowMix`.
void loadShadowMix(GLenum unit, const Matrix& meshToMap, Color inShadow);

/// The direction to the light at each vertex, in the axes of the normal map, packed into a colour.
/// Its length is the light's strength there.
std::vector<Rgba> lightVectors(const Draw& draw, std::span<const Tangents> tangents, const Light& light, Point3 eye);

void disableTextureUnits(GLenum count);

}  // namespace mirrorlab
