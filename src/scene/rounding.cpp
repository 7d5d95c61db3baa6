#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

constexpr double relativeError = 2 * std::numeric_limits<float>::epsilon();

/// The larger objects that a flat one may be lying on.
struct Supports {
    const Frame& frame;
    const Hierarchy& objects = frame.objects();
    const Bounds& flat;
    Point3 center = flat.center();
    double radius = flat.radius();
    Plane plane;
    Point3 eye;
    Point3 anchor = frame.anchor();
    double reach = 0;         // how far their corners are from the anchor
    double clippedReach = 0;  // the same, once huge ones are clipped to the view
    int count = 0;
    int mirrors = 0;  // how many of them are mirrors

    Supports(const Frame& whole, ObjectId id, Point3 from)
        : frame(whole), flat(objects.boundsOf(id)), plane(objects.planeOf(id)), eye(from) {
        measure(id);
        search(objects.tree()[BoundsTree::root]);
    }

    void measure(ObjectId id) {
        const double farthest = objects.boundsOf(id).farthestFrom(anchor);
        reach = std::max(reach, farthest);
        clippedReach = std::max(
            clippedReach, std::min(farthest, preciseReach(frame, *objects[id].mesh, objects.meshToWorld(id), eye)));
    }

    bool isLargerAndNear(const Bounds& bounds) const {
        const Vec3 size = bounds.size();
        const double leastDiameter = 2.02 * radius;  // squares are compared, for this is called very often
        return dot(size, size) > leastDiameter * leastDiameter && !bounds.empty() &&
               bounds.distanceTo(center) <= radius;
    }

    bool isAskew(ObjectId id) const {
        return objects[id].mesh->flat && length(cross(objects.planeOf(id).normal, plane.normal)) > 1e-3;
    }

    void search(const BoundsTree::Node& node) {
        if (!isLargerAndNear(node.whole)) return;
        if (isLargerAndNear(node.own) && !isAskew(node.object)) {
            measure(node.object);
            ++count;
            if (objects[node.object].material->isMirror()) ++mirrors;
        }
        for (const BoundsTree::NodeId child : node.children) search(objects.tree()[child]);
    }

    /// A mirror is lifted by its own tolerance, so whatever lies on one needs that much more.
    double toleranceAt(double range) const {
        return relativeError * (range + distance(eye, anchor)) * (1 + std::min(mirrors, 3));
    }
};

}  // namespace

double preciseReach(const Frame& frame, const Mesh& mesh, const Matrix& meshToWorld, Point3 eye) {
    constexpr std::size_t mostTriangles = 8192;  // more take too long to clip, and are small anyway
    if (mesh.triangleCount() > mostTriangles || frame.settings.shading == ShadingMode::Wireframe) return infinity;
    const double gap = std::max((mesh.bounds * meshToWorld).distanceTo(eye),
                                mesh.flat ? std::abs((mesh.flat->plane * meshToWorld).heightOf(eye)) : 0);
    return 200 * (gap > 0 ? gap : frame.camera.focus);
}

double planeTolerance(const Frame& frame, ObjectId flat, Point3 eye) {
    const Supports supports(frame, flat, eye);
    return supports.toleranceAt(supports.reach);
}

double mirrorLift(const Frame& frame, ObjectId mirror, Point3 eye) {
    const Supports supports(frame, mirror, eye);
    const double shareOfEyeHeight = supports.count > 0 ? 0.5 : 2e-4;
    return std::min(supports.toleranceAt(supports.clippedReach),
                    shareOfEyeHeight * std::abs(supports.plane.heightOf(eye)));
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
    // A mirror is drawn up to one tolerance above its plane, and must still count as lying in it after rounding.
    const bool liesInPlane = bounds.highestAbove(plane) <= 2 * tolerance;
    return liesInPlane || bounds.lowestAbove(plane) < -tolerance;
}

}  // namespace mirrorlab
