#pragma once

#include "plan/shadows/casters.hpp"

namespace mirrorlab {

/// A share of the rays of a light's face, and the needs among them.
struct Tile {
    std::size_t face = 0;
    Bounds rays;
    std::vector<Need> needs;

    Bounds extent{};     // around the needs
    double density = 0;  // the most that any asks for

    double texels() const { return extent.empty() ? 0 : extent.size().x * extent.size().y * density * density; }
};

/// Starts from one tile for each face, and cuts tiles in two while that saves many texels. Then it lowers the density
/// of the largest until all fit in the budget.
std::vector<Tile> cutIntoTiles(std::vector<Tile> faces, double texelBudget, std::size_t mostCuts);

}  // namespace mirrorlab
