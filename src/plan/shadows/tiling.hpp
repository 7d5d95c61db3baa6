#pragma once

#include "plan/shadows/casters.hpp"

namespace mirrorlab {

/// A share of the rays of a light's face, and the demands among them. It gets one shadow map.
struct Tile {
    std::size_t face = 0;
    Bounds rays;
    std::vector<ShadowDemand> demands;

    Bounds extent{};     // around the demands
    double density = 0;  // the highest of the demands

    double texels() const { return extent.empty() ? 0 : extent.size().x * extent.size().y * density * density; }
};

/// One map for a whole face would be as fine everywhere as its nearest shadow demands. So this cuts the faces of one
/// light into tiles, within the texels that the frame can afford.
std::vector<Tile> tilesFor(std::vector<Tile> faces, const Frame& frame);

/// The texels of a tile's map.
struct TexelGrid {
    Bounds rays;  // with no depths yet
    int width = 0;
    int height = 0;
};

TexelGrid texelGridFor(const Tile& tile);

}  // namespace mirrorlab
