#include "scene/detail_levels.hpp"

#include <meshoptimizer.h>

#include <numeric>
#include <utility>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

constexpr std::size_t fewestTriangles = 64;
constexpr std::size_t mostProbes = 4000;

/// A vertex of the real surface, and how the simplified triangle nearest to it differs there.
struct Probe {
    Index vertex = 0;
    DetailError error{infinity};
    DroppedVertex inSkin{};
};

/// Sorts probes into the cells of a grid, so that a triangle need only meet the probes around it.
class ProbeGrid {
public:
    explicit ProbeGrid(const Mesh& mesh) : bounds_(boundsOf(mesh.vertices)) {
        const std::size_t count = std::min(mostProbes, mesh.vertices.size());
        side_ = 1 + static_cast<std::size_t>(std::sqrt(static_cast<double>(count)) / 3);
        cells_.resize(side_ * side_ * side_);
        for (std::size_t i = 0; i < count; ++i) {
            // The golden ratio spreads the picks evenly, without falling into step with the rows of a regular mesh.
            const double share = std::fmod(static_cast<double>(i) * std::numbers::phi, 1.0);
            const auto vertex = static_cast<Index>(share * static_cast<double>(mesh.vertices.size()));
            const auto [x, y, z] = cellOf(mesh.position(vertex));
            cells_[(z * side_ + y) * side_ + x].push_back({vertex});
        }
    }

    const Bounds& bounds() const { return bounds_; }

    template <class Visit>
    void visit(const Bounds& region, const Visit& visitProbe) {
        const auto low = cellOf(region.low);
        const auto high = cellOf(region.high);
        for (std::size_t z = low[2]; z <= high[2]; ++z)
            for (std::size_t y = low[1]; y <= high[1]; ++y)
                for (std::size_t x = low[0]; x <= high[0]; ++x)
                    for (Probe& probe : cells_[(z * side_ + y) * side_ + x]) visitProbe(probe);
    }

private:
    std::array<std::size_t, 3> cellOf(Point3 p) const {
        const Vec3 share = (p - bounds_.low) / (2 * bounds_.radius());
        const auto side = static_cast<double>(side_);
        const auto cell = [side](double s) { return static_cast<std::size_t>(std::clamp(s * side, 0.0, side - 1.0)); };
        return {cell(share.x), cell(share.y), cell(share.z)};
    }

    Bounds bounds_;
    std::size_t side_;
    std::vector<std::vector<Probe>> cells_;
};

/// The weights of a triangle's corners at about its nearest point to `p`.
std::array<double, 3> weightsNear(Point3 p, const std::array<Point3, 3>& corners) {
    const Vec3 facing = areaVector(corners);
    std::array<double, 3> weights{};
    for (std::size_t i = 0; i < 3; ++i)
        weights[i] = std::max(0.0, dot(cross(corners[(i + 1) % 3] - p, corners[(i + 2) % 3] - p), facing));
    const double sum = weights[0] + weights[1] + weights[2];
    return {weights[0] / sum, weights[1] / sum, weights[2] / sum};
}

/// By how much an interpolated value is off. It looks like the right value moved along its own gradient, by `shift`.
struct Deviation {
    double amount = 0;
    double shift = 0;
};

template <class Attribute>
Deviation deviationOf(const Vertex& real, const std::array<const Vertex*, 3>& corners,
                      const std::array<double, 3>& weights, const Attribute& valueOf) {
    Vec3 error;
    double steepest = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 rise = valueOf(*corners[i]) - valueOf(real);
        const double run = distance(toPoint(corners[i]->position), toPoint(real.position));
        error += rise * weights[i];
        if (run > 0) steepest = std::max(steepest, length(rise) / run);
    }
    return {length(error), steepest > 0 ? length(error) / steepest : 0};
}

void compareWithTriangle(Probe& probe, const Vertex& real, const std::array<const Vertex*, 3>& corners) {
    const std::array points{toPoint(corners[0]->position), toPoint(corners[1]->position),
                            toPoint(corners[2]->position)};
    const auto weights = weightsNear(toPoint(real.position), points);
    const Point3 nearest = points[0] + (points[1] - points[0]) * weights[1] + (points[2] - points[0]) * weights[2];
    const double gap = distance(nearest, toPoint(real.position));
    if (!(gap < probe.error.shape)) return;

    const auto deviation = [&](const auto& valueOf) { return deviationOf(real, corners, weights, valueOf); };
    const Deviation normal = deviation([](const Vertex& v) { return toVector(v.normal); });
    const Deviation color = deviation([](const Vertex& v) { return Vec3{v.color.r, v.color.g, v.color.b}; });
    const Deviation uv = deviation([](const Vertex& v) { return Vec3{v.uv[0], v.uv[1], 0}; });
    probe.error = {gap, normal.amount, normal.shift, std::max(color.shift, uv.shift)};
    probe.inSkin = {real.inSkin,
                    {corners[0]->inSkin, corners[1]->inSkin, corners[2]->inSkin},
                    toFloats(Vec3{weights[0], weights[1], weights[2]})};
    probe.error.edgeLength =
        std::max({distance(points[0], points[1]), distance(points[1], points[2]), distance(points[2], points[0])});
}

/// How many indices the next level of detail should have. A huge mesh takes larger steps, so that it loads quickly.
std::size_t coarserCount(Index indexCount) {
    const Index triangles = indexCount / 3;
    if (triangles > 300'000) return indexCount / 4;
    if (triangles > 100'000) return indexCount / 2;
    return indexCount * 7 / 10;
}

/// Leaves about `wanted` of the indices, and gives the error in shape. The simplifier spends time on every vertex that
/// it is shown, so it sees only those in use.
double simplify(const Mesh& mesh, std::vector<Index>& indices, std::size_t wanted, double largestError) {
    std::vector<Index> used(mesh.vertices.size());
    std::iota(used.begin(), used.end(), 0);
    used.resize(meshopt_optimizeVertexFetch(used.data(), indices.data(), indices.size(), used.data(), used.size(),
                                            sizeof(Index)));
    std::vector<Float3> positions;
    positions.reserve(used.size());
    for (const Index vertex : used) positions.push_back(mesh.vertices[vertex].position);

    const double size = meshopt_simplifyScale(positions.front().data(), positions.size(), sizeof(Float3));
    float error = 0;  // as a share of that size
    indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), positions.front().data(),
                                    positions.size(), sizeof(Float3), wanted, static_cast<float>(largestError / size),
                                    meshopt_SimplifyLockBorder, &error));
    for (Index& index : indices) index = used[index];
    return error * size;
}

/// Some vertices of the mesh, each compared with the nearest of those triangles of `coarse`.
std::vector<Probe> probesOf(const Mesh& mesh, const Mesh& coarse, std::span<const Index> indices,
                            double shapeEstimate) {
    ProbeGrid grid(mesh);
    const Vec3 reach = Vec3{2, 2, 2} * shapeEstimate;
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const std::array corners{&coarse.vertices[indices[i]], &coarse.vertices[indices[i + 1]],
                                 &coarse.vertices[indices[i + 2]]};
        Bounds region;
        for (const Vertex* corner : corners)
            region.add({toPoint(corner->position) - reach, toPoint(corner->position) + reach});
        grid.visit(region, [&](Probe& probe) {
            const Point3 p = mesh.position(probe.vertex);
            if (region.distanceTo(p) == 0) compareWithTriangle(probe, mesh.vertices[probe.vertex], corners);
        });
    }

    std::vector<Probe> probes;
    grid.visit(grid.bounds(), [&](const Probe& probe) { probes.push_back(probe); });
    return probes;
}

DetailError errorAt(std::span<const Probe> probes, double shapeEstimate) {
    // The worst hundredth is passed over: at a crease, a probe may meet the triangle on the other side.
    const auto nearlyWorst = [&](double DetailError::*field) {
        std::vector<double> values;
        values.reserve(probes.size());
        for (const Probe& probe : probes) values.push_back(probe.error.*field);
        const auto place = values.begin() + std::ssize(values) * 99 / 100;
        std::nth_element(values.begin(), place, values.end());
        return *place;
    };
    return {std::max(shapeEstimate, nearlyWorst(&DetailError::shape)), nearlyWorst(&DetailError::normalAngle),
            nearlyWorst(&DetailError::normalShift), nearlyWorst(&DetailError::patternShift),
            nearlyWorst(&DetailError::edgeLength)};
}

std::vector<DroppedVertex> droppedAmong(std::span<const Probe> probes) {
    std::vector<DroppedVertex> dropped;
    for (const Probe& probe : probes) {
        const std::array<Index, 3>& corners = probe.inSkin.corners;
        const bool isKept = std::find(corners.begin(), corners.end(), probe.inSkin.vertex) != corners.end();
        if (!isKept) dropped.push_back(probe.inSkin);
    }
    return dropped;
}

}  // namespace

DetailError measureError(const Mesh& mesh, const Mesh& coarse, std::span<const Index> indices, double shapeEstimate) {
    return errorAt(probesOf(mesh, coarse, indices, shapeEstimate), shapeEstimate);
}

void addDetailLevels(Mesh& mesh, const std::function<void(IndexRange)>& onLevel) {
    const double largestError =
        0.05 * meshopt_simplifyScale(mesh.vertices.front().position.data(), mesh.vertices.size(), sizeof(Vertex));
    double shapeEstimate = 0;
    std::vector<std::future<std::vector<Probe>>> probing;  // goes on while the next level is made

    while (mesh.levels.back().range.count > 3 * fewestTriangles) {
        const IndexRange finer = mesh.levels.back().range;
        const std::size_t wanted = coarserCount(finer.count);
        std::vector<Index> coarser(mesh.indicesIn(finer).begin(), mesh.indicesIn(finer).end());
        const double error = simplify(mesh, coarser, wanted / 3 * 3, largestError);
        if (coarser.empty() || coarser.size() > finer.count * std::size_t{9} / 10) break;

        const IndexRange range{static_cast<Index>(mesh.indices.size()), static_cast<Index>(coarser.size())};
        mesh.indices.insert(mesh.indices.end(), coarser.begin(), coarser.end());
        shapeEstimate = std::hypot(shapeEstimate, error);
        mesh.levels.push_back({range, {shapeEstimate}, {}});
        onLevel(range);
        probing.push_back(std::async(launchFor(mesh), [&mesh, shapeEstimate, indices = std::move(coarser)] {
            return probesOf(mesh, mesh, indices, shapeEstimate);
        }));
    }
    for (std::size_t i = 0; i < probing.size(); ++i) {
        const std::vector<Probe> probes = probing[i].get();
        DetailLevel& level = mesh.levels[i + 1];
        level.error = errorAt(probes, level.error.shape);
        if (mesh.hasSkin) level.dropped = droppedAmong(probes);
    }
}

}  // namespace mirrorlab
