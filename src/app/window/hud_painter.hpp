// Draws over the window's finished picture.
#pragma once

#include "gl/gl.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {

/// From here on, coordinates are pixels from the top left, and colours are blended.
void beginOverlay(const Viewport& window);

void paintPanels(const std::vector<Panel>& panels, const Viewport& window);

void enableOverlayTexture(const GlTexture& texture);
void loadOverlay(const GlTexture& texture, const Image& image);
/// Stretched over the window, but drawn only between two heights, as shares from the top.
void paintOverlay(const GlTexture& texture, const Viewport& window, double top, double bottom);

/// Fills the window with a picture of its own size.
void paintImage(const Image& image, const Viewport& window);

}  // namespace mirrorlab
