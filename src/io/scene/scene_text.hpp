#pragma once

#include "io/file_source.hpp"
#include "io/scene/toml.hpp"

namespace mirrorlab {

std::string readSceneText(const fs::path& path, const FileSource& source);

/// A syntax error throws std::runtime_error, with the file, the line, and the likely mistake in plain words.
toml::table parseSceneText(std::string_view text, const fs::path& path);

}  // namespace mirrorlab
