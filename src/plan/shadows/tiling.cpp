#include "plan/shadows/tiling.hpp"

#include <algorithm>
#include <cmath>

namespace mirrorlab {
namespace {

/// A cut costs one more pass over whatever it goes through, which is worth about this many texels.
constexpr double leastSaving = 700'000;

/// The part of a tile that has those rays. A trial cut needs only its size, and saves time by not listing the demands.
Tile partOf(const Tile& tile, const Bounds& rays, bool listsDemands) {
    Tile part{tile.face, rays, {}};
    for (const ShadowDemand& demand : tile.demands) {
        const Bounds extent = commonRays(demand.extent, rays);
        if (extent.empty()) continue;
        part.extent.add(extent);
        part.density = std::max(part.density, demand.density);
        if (listsDemands) part.demands.push_back({extent, demand.density});
    }
    return part;
}

struct Cut {
    double saving = 0;  // in texels
    Bounds low;         // the rays on one side of the cut
    Bounds high;        // and on the other
};

/// Tries a cut through the middle, and cuts along the edges of the densest demands.
Cut bestCutOf(const Tile& tile) {
    Cut best;
    if (tile.texels() < leastSaving) return best;
    const auto consider = [&](double Point3::*axis, double place) {
        Cut cut{0, tile.rays, tile.rays};
        cut.low.high.*axis = place;
        cut.high.low.*axis = place;
        cut.saving = tile.texels() - partOf(tile, cut.low, false).texels() - partOf(tile, cut.high, false).texels();
        if (cut.saving > best.saving) best = cut;
    };
    for (const auto axis : {&Point3::x, &Point3::y}) consider(axis, tile.extent.center().*axis);
    for (const double share : {0.7, 0.3, 0.1, 0.01}) {
        Bounds dense;
        for (const ShadowDemand& demand : tile.demands)
            if (demand.density >= share * tile.density) dense.add(demand.extent);
        for (const auto axis : {&Point3::x, &Point3::y})
            for (const Point3 corner : {dense.low, dense.high}) consider(axis, corner.*axis);
    }
    return best;
}

}  // namespace

std::vector<Tile> cutIntoTiles(std::vector<Tile> faces, double texelBudget, std::size_t mostCuts) {
    std::vector<Tile> tiles = std::move(faces);
    std::vector<Cut> cuts;
    for (Tile& tile : tiles) {
        tile = partOf(tile, tile.rays, true);
        cuts.push_back(bestCutOf(tile));
    }
    for (std::size_t count = 0; count < mostCuts; ++count) {
        const auto best =
            std::max_element(cuts.begin(), cuts.end(), [](const Cut& a, const Cut& b) { return a.saving < b.saving; });
        if (best->saving < leastSaving) break;
        Tile& tile = tiles[static_cast<std::size_t>(best - cuts.begin())];
        Tile other = partOf(tile, best->high, true);
        tile = partOf(tile, best->low, true);
        *best = bestCutOf(tile);
        cuts.push_back(bestCutOf(other));
        tiles.push_back(std::move(other));
    }

    // Each tile gets an equal share of what is left, so what the small ones do not use goes to the large ones.
    std::stable_sort(tiles.begin(), tiles.end(), [](const Tile& a, const Tile& b) { return a.texels() < b.texels(); });
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const double share = texelBudget / static_cast<double>(tiles.size() - i);
        if (tiles[i].texels() > share) tiles[i].density *= std::sqrt(share / tiles[i].texels());
        texelBudget -= tiles[i].texels();
    }
    return tiles;
}

}  // namespace mirrorlab
