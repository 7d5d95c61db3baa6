// Reads the lights, the sky and the fog of a scene file.
#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/scene.hpp"

namespace mirrorlab {

/// The colour of the sun that a scene gets if it has no [[light]].
inline constexpr Color defaultLightColor{0.75F, 0.75F, 0.75F};

inline Light defaultLight() { return {Source::towards({0.4, 1, 0.6}), defaultLightColor}; }

/// All but its name and its parent.
Light readLight(const TomlValue& given, bool hasParent, Loading& loading);

/// Reads the [[light]] tables, or gives the default light. Call `findParents` later, once the objects are read.
std::vector<Light> readLights(const TomlValue& file, Loading& loading);
void findParents(std::span<Light> lights, const TomlValue& file, const Hierarchy& objects, Loading& loading);

/// Gouraud shading lights only the vertices, so it misses a spot's edge and a fading lamp's pool of light. In fog it
/// fails under any lamp: a large face is clipped to the view, so its vertices and their light move with the camera.
/// Such scenes get Phong shading by default.
Shading defaultShadingUnder(std::span<const Light> lights, const std::optional<Fog>& fog);

/// For `environment` and a sky's `image`. Null, with a warning, if it cannot be loaded.
std::shared_ptr<const Image> readPanorama(const TomlValue& name, Loading& loading);

/// Gives nothing if the sky's image cannot be loaded.
std::optional<Sky> readSky(const TomlValue& given, Loading& loading);
Fog readFog(const TomlValue& given, Color defaultColor);

}  // namespace mirrorlab
