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

/// The texels of a shadow map along one of its axes.
struct TexelRow {
    double low = 0;
    double high = 0;
    int texels = 0;
};

/// If the texels moved with the camera, a shadow's edge would crawl. So they come in only a few sizes, and lie on a
/// grid that stays put.
TexelRow texelsOver(double low, double high, double density) {
    constexpr int longest = 4096;
    constexpr int margin = 3;
    constexpr int block = 32;  // maps come in few sizes, so that their textures can be used again
    const double finest = (high - low) / (longest - 2 * margin - 2);
    const double texel = std::exp2(std::ceil(4 * std::log2(std::max(0.9 / density, finest))) / 4);
    const double first = std::floor(low / texel) - margin;
    const int count = block * static_cast<int>(std::ceil((high / texel + margin - first) / block));
    return {first * texel, (first + count) * texel, count};
}

/// A smoothed edge hides larger texels, and a small picture can afford finer ones.
double texelsPerPixel(const Frame& frame) {
    if (!frame.budget.fineShadows) return 0.75;
    return std::clamp(540.0 / frame.viewport.height, frame.settings.antialiasing ? 0.75 : 1, 1.5);
}

/// Tiles are cut in two while that saves many texels. Then the largest get coarser texels, until all fit in the budget.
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

}  // namespace

std::vector<Tile> tilesFor(std::vector<Tile> faces, const Frame& frame) {
    for (Tile& face : faces)
        for (ShadowDemand& demand : face.demands) demand.density *= texelsPerPixel(frame);
    const double pixels = static_cast<double>(frame.viewport.width) * frame.viewport.height;
    const bool isFine = frame.budget.fineShadows;
    const double mostTexels = isFine ? std::clamp(5 * pixels, 4e6, 4e7) : 2 * pixels;
    return cutIntoTiles(std::move(faces), mostTexels, isFine ? 12 : 0);
}

TexelGrid texelGridFor(const Tile& tile) {
    const TexelRow across = texelsOver(tile.extent.low.x, tile.extent.high.x, tile.density);
    const TexelRow up = texelsOver(tile.extent.low.y, tile.extent.high.y, tile.density);
    return {{{across.low, up.low, infinity}, {across.high, up.high, -infinity}}, across.texels, up.texels};
}

}  // namespace mirrorlab
