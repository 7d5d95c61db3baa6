#pragma once

#include "edit/scene_source.hpp"
#include "gl/renderer.hpp"
#include "io/files.hpp"

namespace mirrorlab {

/// Draws the pictures that explain a frame, and returns the page that holds them.
std::string drawReport(const std::string& title, Frame frame, Driver& driver, Renderer& renderer);

/// As folder/index.html.
void writeReport(const fs::path& folder, const std::string& page);

/// The scene, all that it uses, and its report, in one ZIP. `name` is the file that the scene came from.
void writePack(const fs::path& zip, const SceneSource& source, const fs::path& name, const std::string& page);

}  // namespace mirrorlab
