#include "math/oriented_box.hpp"

namespace mirrorlab {
namespace {

/// How far the box reaches from its centre along an axis, times the length of that axis.
double reachAlong(Vec3 axis, const OrientedBox& box) {
    double reach = 0;
    for (std::size_t edge = 0; edge < 3; ++edge)
        reach += std::abs(dot(axis, box.toWorld.axis(edge))) * box.bounds.size()[edge] / 2;
    return reach;
}

}  // namespace

/// The separating axis theorem: two convex shapes are apart if their shadows on some axis are. For two boxes, only the
/// axes that are at right angles to two of their six edges need to be tried.
bool overlap(const OrientedBox& a, const OrientedBox& b) {
    if (a.bounds.empty() || b.bounds.empty()) return false;
    const Vec3 between = b.bounds.center() * b.toWorld - a.bounds.center() * a.toWorld;
    const std::array<Vec3, 6> edges{a.toWorld.axis(0), a.toWorld.axis(1), a.toWorld.axis(2),
                                    b.toWorld.axis(0), b.toWorld.axis(1), b.toWorld.axis(2)};
    for (std::size_t i = 0; i < edges.size(); ++i)
        for (std::size_t j = 0; j < i; ++j) {
            const Vec3 axis = cross(edges[i], edges[j]);
            if (std::abs(dot(axis, between)) > reachAlong(axis, a) + reachAlong(axis, b)) return false;
        }
    return true;
}

}  // namespace mirrorlab
