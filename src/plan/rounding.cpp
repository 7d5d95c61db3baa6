#include "plan/rounding.hpp"

namespace mirrorlab {
namespace {

constexpr double relativeError = 2 * std::numeric_limits<float>::epsilon();

/// The objects that are larger than a flat one and touch it.
struct Supports {
    const Hierarchy& objects;
    const Bounds& flat;
    double reach = flat.farthestFrom(origin);
    int mirrors = 0;

    bool couldSupport(const Bounds& bounds) const {
        return !bounds.empty() && bounds.radius() > 1.01 * flat.radius() &&
               bounds.distanceTo(flat.center()) <= flat.radius();
    }

    void search(const BoundsTree::Node& node) {
        if (!couldSupport(node.whole)) return;
        if (couldSupport(node.own)) {
            reach = std::max(reach, node.own.farthestFrom(origin));
            if (objects[node.object].material->isMirror()) ++mirrors;
        }
        for (const BoundsTree::NodeId child : node.children) search(objects.tree()[child]);
    }
};

}  // namespace

double planeTolerance(const Hierarchy& objects, ObjectId flat, Point3 eye) {
    Supports supports{objects, objects.boundsOf(flat)};
    supports.search(objects.tree()[BoundsTree::root]);
    // A mirror is lifted by its own tolerance, so whatever lies on one needs that much more.
    return relativeError * (supports.reach + distance(eye, origin)) * (1 + std::min(supports.mirrors, 3));
}

bool liesBehind(const Hierarchy& objects, ObjectId id, const Plane& plane) {
    const Bounds& bounds = objects.boundsOf(id);
    if (plane.heightOf(bounds.center()) > bounds.radius()) return false;
    if (!objects[id].mesh->flat)
        return plane.heightOf(bounds.center()) <= 0 &&
               objects[id].mesh->bounds.highestAbove(intoObjectSpace(plane, objects.meshToWorld(id))) <= 0;
    const std::vector<Point3> hull = objects.hullOf(id);
    return std::all_of(hull.begin(), hull.end(), [&](Point3 corner) { return plane.heightOf(corner) <= 0; });
}

bool reachesBehind(const Bounds& bounds, const Plane& plane, double tolerance) {
    return bounds.lowestAbove(plane) < -tolerance || bounds.highestAbove(plane) <= tolerance;
}

}  // namespace mirrorlab
