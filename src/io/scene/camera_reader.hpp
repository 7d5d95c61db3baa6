#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/motion/scene_camera.hpp"

namespace mirrorlab {

/// All but its name. The table must have been checked against `cameraKeys`.
SceneCamera readCamera(const TomlValue& table, ObjectId parent, const Hierarchy& objects, Loading& loading);

/// Reads [camera], or the [[camera]] tables. A scene with none gets one that shows all of it.
std::vector<SceneCamera> readCameras(const TomlValue& file, const Hierarchy& objects, Loading& loading);

/// A camera's `name`. One that has none is called "camera 2", after its place in the file.
std::string nameOfCamera(std::span<const SceneCamera> cameras, std::size_t index);

/// The camera with that name or number. Throws std::runtime_error, with the nearest name, if there is none.
std::size_t findCamera(std::span<const SceneCamera> cameras, const std::string& name);

}  // namespace mirrorlab
