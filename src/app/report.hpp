#pragma once

#include "edit/scene_source.hpp"
#include "gl/renderer.hpp"
#include "io/files.hpp"

namespace mirrorlab {

/// Draws the pictures that explain a frame, and returns the page that holds them.
std::string drawReport(const std::string& title, Frame frame, Driver& driver, Renderer& renderer);

/// As folder/index.html.
void writeReport(const fs::path& folder, const std::string& page);

/// The scene, all that it uses, and the report on that frame, in one ZIP. The packed scene is given the frame's
/// settings, so that it looks as its report says. `name` is the file that the scene came from.
void writePack(const fs::path& zip, SceneSource source, const fs::path& name, const Frame& frame, Driver& driver,
               Renderer& renderer);

}  // namespace mirrorlab
