#include "scene/moulding.hpp"

#include <array>
#include <utility>

#include "math/polygon.hpp"
#include "scene/mesh_repair.hpp"

namespace mirrorlab {
namespace {

/// A cut through the frame: how far out from the opening, and how far forwards. Its lip covers the mirror's edge.
constexpr std::array<Vec2, 10> crossSection{{{-0.08, -0.15},
                                             {-0.08, 0.1},
                                             {0.1, 0.16},
                                             {0.22, 0.16},
                                             {0.3, 0.36},
                                             {0.46, 0.48},
                                             {0.66, 0.5},
                                             {0.88, 0.42},
                                             {1, 0.26},
                                             {1, -0.15}}};

/// The step from a corner that moves both of its edges outwards by one unit: a mitre.
Vec3 mitreAt(std::span<const Point3> outline, std::size_t i) {
    const Vec3 normal = normalized(areaVector(outline));
    const Point3 before = outline[(i + outline.size() - 1) % outline.size()];
    const Point3 after = outline[(i + 1) % outline.size()];
    const Vec3 first = normalized(cross(outline[i] - before, normal));
    const Vec3 second = normalized(cross(after - outline[i], normal));
    return (first + second) / (1 + dot(first, second));
}

}  // namespace

Mesh mouldingAround(std::span<const Point3> outline) {
    const auto vertexAt = [&](std::size_t corner, std::size_t place) {
        const std::size_t i = corner % outline.size();
        const Vec2 offset = crossSection[place % crossSection.size()];
        return Vertex{toFloats(outline[i] + mitreAt(outline, i) * offset.x + Vec3{0, offset.y, 0})};
    };
    LooseTriangles triangles;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        for (std::size_t place = 0; place < crossSection.size(); ++place) {
            const Vertex a = vertexAt(corner, place);
            const Vertex b = vertexAt(corner, place + 1);
            const Vertex c = vertexAt(corner + 1, place + 1);
            const Vertex d = vertexAt(corner + 1, place);
            triangles.corners.insert(triangles.corners.end(), {a, b, c, a, c, d});
        }
    }
    triangles.smoothing.resize(triangles.corners.size() / 3, noSmoothingGroup);
    return repairTriangles(std::move(triangles));
}

}  // namespace mirrorlab
