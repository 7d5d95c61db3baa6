#pragma once

#include <string>

#include "gl/renderer.hpp"
#include "io/files.hpp"

namespace mirrorlab {

/// Whether a report on that frame would show only the background.
bool showsNothing(Frame frame, Driver& driver, Renderer& renderer);

/// Draws the pictures that explain a frame, and returns the page that holds them. `recording` is a GIF's bytes, or
/// empty.
std::string drawReport(const std::string& title, Frame frame, Driver& driver, Renderer& renderer,
                       const std::string& recording = {});

inline fs::path reportPageIn(const fs::path& folder) { return folder / "index.html"; }
/// Makes the folder, if there is none.
void writeReport(const fs::path& folder, const std::string& page);

/// The bytes of a GIF. Throws if the file is anything else.
std::string readRecording(const fs::path& gif);

}  // namespace mirrorlab
