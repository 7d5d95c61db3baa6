// The light and the air of a scene file.
#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/scene.hpp"

namespace mirrorlab {

/// Of the sun in a scene that has no [[light]].
inline constexpr Color defaultLightColor{0.75F, 0.75F, 0.75F};

/// The [[light]] tables, or else the default light. They have no parents yet.
std::vector<Light> readLights(const TomlValue& file, Loading& loading);
void findParents(std::span<Light> lights, const TomlValue& file, const Hierarchy& objects, Loading& loading);

/// A spot's edge or a fading lamp's pool falls between the vertices, so under those the default is Phong's.
Shading defaultShadingUnder(std::span<const Light> lights);

/// Nothing, if its image cannot be had.
std::optional<Sky> readSky(const TomlValue& given, Loading& loading);
/// Without a colour of its own, it has that of the distance.
Fog readFog(const TomlValue& given, Color distance);

}  // namespace mirrorlab
