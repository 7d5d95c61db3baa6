#pragma once

#include "io/files.hpp"
#include "io/scene/toml.hpp"

namespace mirrorlab {

std::string readSceneText(const fs::path& path);

/// Throws with the file, the line and the cause, in the words of someone who typed it.
toml::table parseSceneText(std::string_view text, const fs::path& path);

}  // namespace mirrorlab
