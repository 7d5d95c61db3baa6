#pragma once

#include "io/scene/scene_file.hpp"

namespace mirrorlab {

/// A scene in which the model stands, framed and lit, on a reflecting floor, whatever its size and place.
LoadedScene sceneAroundModel(const fs::path& path, Loading& loading, const ModelAlone& alone);

}  // namespace mirrorlab
