#include "plan/shadows/terminator.hpp"

#include <algorithm>
#include <cmath>

namespace mirrorlab {

double grazingDepthOf(const Mesh& mesh) {
    constexpr double leastBend = 0.2;  // in radians; a face that bends less loses too little light to be seen
    constexpr std::size_t samples = 61;
    if (mesh.flat) return 0;
    const std::size_t count = mesh.triangleCount();
    double area = 0;
    double coarseArea = 0;
    double depthSum = 0;
    for (std::size_t triangle = 0; triangle < count; triangle += 1 + count / samples) {
        double depth = 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vertex& from = mesh.vertices[mesh.indices[3 * triangle + corner]];
            const Vertex& to = mesh.vertices[mesh.indices[3 * triangle + (corner + 1) % 3]];
            const Vec3 bend = toVector(to.normal) - toVector(from.normal);
            if (length(bend) < leastBend) continue;
            depth = std::max(depth, std::abs(dot(toPoint(to.position) - toPoint(from.position), normalized(bend))));
        }
        const auto [a, b, c] = mesh.triangleAt(3 * triangle);
        const double size = length(cross(b - a, c - a));
        area += size;
        if (depth > 0) coarseArea += size;
        depthSum += depth * size;
    }
    return coarseArea > area / 4 ? depthSum / coarseArea : 0;
}

}  // namespace mirrorlab
