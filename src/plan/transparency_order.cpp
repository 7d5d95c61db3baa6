#include "plan/transparency_order.hpp"

namespace mirrorlab {
namespace {

/// Comparing every pair takes too long beyond this, and the centres alone decide.
constexpr std::size_t mostToCompare = 200;

struct ConvexShape {
    std::vector<Point3> corners;
    std::vector<Plane> faces;  // facing outwards
    Bounds bounds;
};

ConvexShape shapeOf(const Hierarchy& objects, ObjectId id, Point3 eye) {
    ConvexShape shape{objects.hullOf(id), {}, objects.boundsOf(id)};
    if (objects[id].mesh->flat) {
        // The sides of its beam tell when another shape is beside it on the screen.
        shape.faces = {objects.planeOf(id), objects.planeOf(id).flipped()};
        for (const Plane& side : beamThrough(shape.corners, Source::at(eye)).planes)
            shape.faces.push_back(side.flipped());
        return shape;
    }
    const Bounds& box = objects[id].mesh->bounds;
    for (const Vec3 out : {Vec3{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}})
        shape.faces.push_back(Plane::through(box.cornerTowards(out), out) * objects.meshToWorld(id));
    return shape;
}

/// A shape cannot cover another if a plane between them has the eye on the other's side.
bool mayCover(const ConvexShape& front, const ConvexShape& back, Point3 eye) {
    const double slack = 1e-6 * (front.bounds.radius() + back.bounds.radius());
    const auto isOutside = [&](const ConvexShape& shape, const Plane& face) {
        return std::all_of(shape.corners.begin(), shape.corners.end(),
                           [&](Point3 corner) { return face.heightOf(corner) >= -slack; });
    };
    return std::none_of(front.faces.begin(), front.faces.end(),
                        [&](const Plane& face) { return face.heightOf(eye) >= -slack && isOutside(back, face); }) &&
           std::none_of(back.faces.begin(), back.faces.end(),
                        [&](const Plane& face) { return face.heightOf(eye) <= slack && isOutside(front, face); });
}

bool overlapOnScreen(const Bounds& a, const Bounds& b, Point3 eye) {
    const auto halfAngle = [&](const Bounds& bounds) {
        const double range = distance(bounds.center(), eye);
        return range > bounds.radius() ? std::asin(bounds.radius() / range) : pi;
    };
    const double cosine = dot(normalized(a.center() - eye), normalized(b.center() - eye));
    return std::acos(std::clamp(cosine, -1.0, 1.0)) < halfAngle(a) + halfAngle(b);
}

std::vector<SeeThrough> farToNear(const Hierarchy& objects, std::vector<SeeThrough> glass, Point3 eye) {
    const auto range = [&](const SeeThrough& s) {
        return std::pair(distance(objects.boundsOf(s.visible.object).center(), eye), s.visible.object);
    };
    std::sort(glass.begin(), glass.end(),
              [&](const SeeThrough& a, const SeeThrough& b) { return range(a) > range(b); });
    if (glass.size() < 2 || glass.size() > mostToCompare) return glass;

    std::vector<ConvexShape> shapes;
    shapes.reserve(glass.size());
    for (const SeeThrough& each : glass) shapes.push_back(shapeOf(objects, each.visible.object, eye));

    // Before each object go all those that it may cover, and that cannot cover it.
    std::vector<SeeThrough> ordered;
    std::vector<bool> placed(shapes.size());
    const auto place = [&](const auto& self, std::size_t front) -> void {
        placed[front] = true;
        for (std::size_t back = 0; back < shapes.size(); ++back)
            if (!placed[back] && overlapOnScreen(shapes[front].bounds, shapes[back].bounds, eye) &&
                mayCover(shapes[front], shapes[back], eye) && !mayCover(shapes[back], shapes[front], eye))
                self(self, back);
        ordered.push_back(glass[front]);
    };
    for (std::size_t i = 0; i < shapes.size(); ++i)
        if (!placed[i]) place(place, i);
    return ordered;
}

}  // namespace

std::vector<SeeThrough> seeThroughIn(const View& view, std::span<const View> views, const Frame& frame) {
    std::vector<SeeThrough> glass;
    const auto add = [&](VisibleObject visible, const View* reflection) {
        if (frame.objects()[visible.object].material->isSeeThrough()) glass.push_back({visible, reflection});
    };
    for (const VisibleObject visible : view.objects) add(visible, nullptr);
    for (const ViewId id : view.reflections) add(views[id].mirror.members.front(), &views[id]);
    return farToNear(frame.objects(), std::move(glass), view.eye);
}

}  // namespace mirrorlab
