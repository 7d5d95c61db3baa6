#pragma once

#include "io/files.hpp"
#include "io/toml.hpp"

namespace mirrorlab {

/// Reads a scene file as TOML. Throws with the file, the line and the cause, in the words of someone who typed it.
toml::table parseSceneText(const fs::path& path);

}  // namespace mirrorlab
