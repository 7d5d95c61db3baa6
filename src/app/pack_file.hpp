#pragma once

#include <string>
#include <vector>

#include "edit/pack/packed_files.hpp"
#include "gl/renderer.hpp"

namespace mirrorlab {

/// Loads what a pack of that scene would take. The scene is given the `settings`, so that it looks as its report says.
PackedFiles filesToPack(SceneSource source, const Settings& settings);

/// A line for each file, with its reason. Past `most` of them, a last line counts the rest.
std::string listOf(const ConsentReasons& files, std::size_t most);

/// The files and the report on that frame, in one ZIP. `name` is the file that the scene came from. `recording` is a
/// GIF's bytes, or empty. The files that are left out are named on standard error.
///
/// The ZIP is read back first, and is written only if it gives the same scene and the same picture.
void writePack(const fs::path& zip, const PackedFiles& files, const fs::path& name, const Frame& frame, Driver& driver,
               Renderer& renderer, const std::string& recording = {});

}  // namespace mirrorlab
