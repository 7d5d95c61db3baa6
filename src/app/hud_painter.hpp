// Draws over the window's finished picture, with GLUT's bitmap fonts.
#pragma once

#include "ui/hud.hpp"

namespace mirrorlab {

/// A large window gets large fonts.
FontMetrics fontsFor(const Viewport& window);

void paintPanels(const std::vector<Panel>& panels, const Viewport& window);

/// Fills the window with a picture of its own size.
void paintImage(const Image& image, const Viewport& window);

}  // namespace mirrorlab
