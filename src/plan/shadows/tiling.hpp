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

/// One map for a whole face would be as fine everywhere as its nearest shadow demands. So tiles are cut in two while
/// that saves many texels. Then the largest get coarser texels, until all fit in the budget.
std::vector<Tile> cutIntoTiles(std::vector<Tile> faces, double texelBudget, std::size_t mostCuts);

}  // namespace mirrorlab
