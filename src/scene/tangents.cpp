#include "scene/tangents.hpp"

namespace mirrorlab {

std::vector<Tangents> tangentsOf(const Mesh& mesh) {
    std::vector<Tangents> tangents(mesh.vertices.size());
    // Each vertex sums the directions in which u and v grow on the triangles around it.
    for (Index i = 0; i < mesh.indices.size(); i += 3) {
        const auto uvOf = [&](Index corner) {
            const Float2 uv = mesh.vertices[mesh.indices[i + corner]].uv;
            return Vec2{uv[0], uv[1]};
        };
        const auto [a, b, c] = mesh.triangleAt(i);
        const Vec2 toB = uvOf(1) - uvOf(0);
        const Vec2 toC = uvOf(2) - uvOf(0);
        // Where the texture is mirrored, the formulas below point backwards.
        const double sign = cross(toB, toC) < 0 ? -1 : 1;
        for (const Index vertex : mesh.indicesIn({i, 3})) {
            tangents[vertex].u += ((b - a) * toC.y - (c - a) * toB.y) * sign;
            tangents[vertex].v += ((c - a) * toB.x - (b - a) * toC.x) * sign;
        }
    }
    // The sums are then made unit vectors, at right angles to the normal and to each other (Gram-Schmidt).
    for (std::size_t i = 0; i < tangents.size(); ++i) {
        const Vec3 normal = toVector(mesh.vertices[i].normal);
        Vec3 u = normalized(tangents[i].u - normal * dot(tangents[i].u, normal));
        if (u == Vec3{}) u = perpendicularTo(normal);
        const Vec3 v = cross(normal, u);
        tangents[i] = {u, dot(v, tangents[i].v) < 0 ? -v : v};
    }
    return tangents;
}

}  // namespace mirrorlab
