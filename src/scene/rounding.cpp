#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

constexpr double relativeError = 2 * std::numeric_limits<float>::epsilon();

/// The larger objects that a flat one may be lying on.
struct Supports {
    const Hierarchy& objects;
    const Bounds& flat;
    Plane plane;
    double reach = flat.farthestFrom(origin);
    int count = 0, mirrors = 0;

    Supports(const Hierarchy& all, ObjectId id) : objects(all), flat(all.boundsOf(id)), plane(all.planeOf(id)) {
        search(objects.tree()[BoundsTree::root]);
    }

    bool isLargerAndNear(const Bounds& bounds) const {
        return !bounds.empty() && bounds.radius() > 1.01 * flat.radius() &&
               bounds.distanceTo(flat.center()) <= flat.radius();
    }

    bool isAskew(ObjectId id) const {
        return objects[id].mesh->flat && length(cross(objects.planeOf(id).normal, plane.normal)) > 1e-3;
    }

    void search(const BoundsTree::Node& node) {
        if (!isLargerAndNear(node.whole)) return;
        if (isLargerAndNear(node.own) && !isAskew(node.object)) {
            reach = std::max(reach, node.own.farthestFrom(origin));
            ++count;
            if (objects[node.object].material->isMirror()) ++mirrors;
        }
        for (const BoundsTree::NodeId child : node.children) search(objects.tree()[child]);
    }

    /// A mirror is lifted by its own tolerance, so whatever lies on one needs that much more.
    double toleranceFrom(Point3 eye) const {
        return relativeError * (reach + distance(eye, origin)) * (1 + std::min(mirrors, 3));
    }
};

}  // namespace

double planeTolerance(const Hierarchy& objects, ObjectId flat, Point3 eye) {
    return Supports(objects, flat).toleranceFrom(eye);
}

double mirrorLift(const Hierarchy& objects, ObjectId mirror, Point3 eye) {
    const Supports supports(objects, mirror);
    const double shareOfEyeHeight = supports.count > 0 ? 0.5 : 2e-4;
    return std::min(supports.toleranceFrom(eye), shareOfEyeHeight * std::abs(supports.plane.heightOf(eye)));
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
