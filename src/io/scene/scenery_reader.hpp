// Reads the keys of a scene file that belong to no object, light or camera.
#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/scene.hpp"
#include "scene/settings.hpp"

namespace mirrorlab {

/// `sky` and `environment`, which take time to make.
void readSkies(const TomlValue& file, Scene& scene, Loading& loading);
/// `about`, `background`, `ambient` and `fog`. The sky must have been read.
void readAir(const TomlValue& file, Scene& scene);
Settings readSettings(const TomlValue& file);
/// By default the box stands where the camera looks, and fills about half the picture's height.
Matrix readMaskBox(const std::optional<TomlValue>& given, const Camera& camera);

}  // namespace mirrorlab
