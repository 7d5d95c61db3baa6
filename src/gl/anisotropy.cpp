#include "gl/anisotropy.hpp"

#include <algorithm>
#include <cmath>

namespace mirrorlab {
namespace {

/// The most times that the texture repeats along one unit of the world, on any edge of the draw's mesh.
double repeatsPerUnit(const Draw& draw) {
    const Mesh& mesh = *draw.mesh;
    const std::array<float, 2>& tiling = draw.material.tiling;
    const std::span<const Index> indices = mesh.indicesIn(mesh.levels.back().range);
    double most = 0;
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
        const std::size_t next = corner % 3 == 2 ? corner - 2 : corner + 1;
        const Vertex& from = mesh.vertices[indices[corner]];
        const Vertex& to = mesh.vertices[indices[next]];
        const double repeats = std::hypot((to.uv[0] - from.uv[0]) * tiling[0], (to.uv[1] - from.uv[1]) * tiling[1]);
        const double units = length((toPoint(to.position) - toPoint(from.position)) * draw.meshToWorld);
        if (units > 0) most = std::max(most, repeats / units);
    }
    return most;
}

}  // namespace

bool anisotropySuitsLlvmpipe(const Draw& draw, const View& view, const Frame& frame) {
    constexpr double fewestPixelsToHorizon = 3;
    constexpr double mostRepeatsInAPixel = 4;

    if (!draw.mesh->flat) return false;
    const Plane plane = draw.mesh->flat->plane * draw.meshToWorld;
    const bool isSeenFaceOn = std::abs(dot(plane.normal, view.eyePlane().normal)) >= 0.6;
    if (isSeenFaceOn) return false;

    // The worst pixels are those of the far edge.
    const double farthest = draw.bounds().farthestFrom(view.eye);
    const double pixelsToHorizon = frame.focalLength() * std::abs(plane.heightOf(view.eye)) / farthest;
    if (pixelsToHorizon < fewestPixelsToHorizon) return false;
    const double unitsInAPixel = farthest / pixelsToHorizon;
    return unitsInAPixel * repeatsPerUnit(draw) <= mostRepeatsInAPixel;
}

}  // namespace mirrorlab
