#pragma once

#include "gl/renderer.hpp"
#include "io/files.hpp"

namespace mirrorlab {

/// Draws the pictures that explain a frame, and writes folder/index.html.
void writeReport(const fs::path& folder, const std::string& title, Frame frame, Driver& driver, Renderer& renderer);

}  // namespace mirrorlab
