// Draws over the window's finished picture.
#pragma once

#include "ui/hud.hpp"

namespace mirrorlab {

/// From here on, coordinates are pixels from the top left, and colours are blended.
void beginOverlay(const Viewport& window);

void paintPanels(const std::vector<Panel>& panels, const Viewport& window);

/// Fills the window with a picture of its own size.
void paintImage(const Image& image, const Viewport& window);

}  // namespace mirrorlab
