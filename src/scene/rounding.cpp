#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

constexpr double relativeError = 2 * std::numeric_limits<float>::epsilon();

/// The error in the place of an object, or of what it lies on. With `areClipped`, huge ones count by their near part.
double roundingErrorOf(const Frame& frame, ObjectId id, Point3 eye, bool areClipped) {
    const Hierarchy& objects = frame.objects();
    const Point3 anchor = frame.anchor();
    const auto reachOf = [&](ObjectId each) {
        const double farthest = objects.boundsOf(each).farthestFrom(anchor);
        if (!areClipped) return farthest;
        return std::min(farthest, preciseReach(frame, *objects[each].mesh, objects.meshToWorld(each), eye));
    };
    double reach = reachOf(id);
    for (const ObjectId support : frame.scene->layers.of(id).supports) reach = std::max(reach, reachOf(support));
    return relativeError * (reach + distance(eye, anchor));
}

/// An opaque solid hides those of its sides that face away.
bool showsSideInLayer(const Frame& frame, ObjectId solid, Point3 eye) {
    const Object& object = frame.objects()[solid];
    if (showsBackFaces(object)) return true;
    const Matrix toWorld = frame.objects().meshToWorld(solid);
    const std::vector<Plane>& sides = frame.scene->layers.of(solid).planes;
    return std::any_of(sides.begin(), sides.end(),
                       [&](const Plane& side) { return (side * toWorld).heightOf(eye) > 0; });
}

}  // namespace

double preciseReach(const Frame& frame, const Mesh& mesh, const Matrix& meshToWorld, Point3 eye) {
    constexpr std::size_t mostTriangles = 8192;  // more take too long to clip, and are small anyway
    if (mesh.triangleCount() > mostTriangles || frame.settings.shading == ShadingMode::Wireframe) return infinity;
    const double gap = std::max((mesh.bounds * meshToWorld).distanceTo(eye),
                                mesh.flat ? std::abs((mesh.flat->plane * meshToWorld).heightOf(eye)) : 0);
    return 200 * (gap > 0 ? gap : frame.camera.focus);
}

double planeTolerance(const Frame& frame, ObjectId flat, Point3 eye) {
    const int steps = frame.scene->layers.stepsOf(flat, frame.objects());
    return roundingErrorOf(frame, flat, eye, false) * std::max(steps, 1);
}

int stepsNearer(const Frame& frame, ObjectId id, Point3 eye) {
    const Object& object = frame.objects()[id];
    const Material& material = *object.material;
    const int steps = frame.scene->layers.stepsOf(id, frame.objects());
    if (!object.mesh->flat) return steps > 0 && showsSideInLayer(frame, id, eye) ? steps : 0;
    const bool showsItsBack = frame.objects().planeOf(id).heightOf(eye) < 0;

    // The plain back of a mirror must not show through the wall that it hangs on.
    if (showsItsBack && material.isMirror() && !material.reflectsOnBothSides()) return -steps - 2 * Layers::spacing;
    // What stands on a floor has no layer of its own. So, seen from below, the floor steps back.
    if (showsItsBack && steps == 0) return -Layers::spacing;
    return steps;
}

Vec3 liftOf(const Frame& frame, ObjectId id, Point3 eye) {
    const Object& object = frame.objects()[id];
    const Layer& layer = frame.scene->layers.of(id);
    const bool isLoneMirror = layer.number == 0 && object.material->isMirror();
    if (layer.number == 0 && !isLoneMirror) return {};

    const double error = roundingErrorOf(frame, id, eye, true);
    const double shareOfEyeHeight = isLoneMirror ? 2e-4 : 0.04;
    const int steps = stepsNearer(frame, id, eye);
    Vec3 lift;
    for (const Plane& own : isLoneMirror ? std::span(&object.mesh->flat->plane, 1) : layer.planes) {
        Plane plane = own * frame.objects().meshToWorld(id);
        if (plane.heightOf(eye) < 0) plane = plane.flipped();
        lift += plane.normal * (steps * std::min(error, shareOfEyeHeight * plane.heightOf(eye)));
    }
    return lift;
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
