// Textures, chrome, emission and bump mapping, from fixed-function texture units. Each unit combines its inputs and
// hands the result on.
#pragma once

#include "gl/textures.hpp"
#include "plan/frame_plan.hpp"
#include "scene/tangents.hpp"

namespace mirrorlab {

/// Bump mapping takes all four units: the normal map is on the first and the colour texture on the last.
inline constexpr GLenum textureUnits = 4;

/// Unit 0: multiplies the lit colour by the material's texture.
void enableTexture(Textures& textures, const Material& material);

/// Unit 1: mixes in the environment, in the direction of the reflected ray.
void enableChrome(Textures& textures, const FramePlan& plan, const Step& step, const Material& material);

/// The last unit: adds the glow, which GL_EMISSION would let the texture tint.
void enableEmission(Textures& textures, const Material& material);

/// Computes color * (ambient + light * dot(normal map, light vector)) * texture, with the vector as the vertex colour.
void enableBump(Textures& textures, const Material& material, Color ambient, Color light, float alpha);

/// The direction to the light at each vertex, in the axes of the normal map, packed into a colour.
std::vector<Rgba> lightVectors(const Draw& draw, std::span<const Tangents> tangents, Source light, Point3 eye);

void disableTextureUnits(GLenum count);

}  // namespace mirrorlab
