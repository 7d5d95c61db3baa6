#include "plan/transparency_order.hpp"

namespace mirrorlab {
namespace {

/// With more objects than this, comparing every pair takes too long, and their centres alone decide.
constexpr std::size_t mostToCompare = 200;

/// A simple shape around an object.
struct ConvexShape {
    std::vector<Point3> corners;
    std::vector<Plane> faces;  // facing outwards
    Bounds bounds;
};

ConvexShape shapeOf(const Hierarchy& objects, ObjectId id, Point3 eye) {
    ConvexShape shape{objects.hullOf(id), {}, objects.boundsOf(id)};
    if (objects[id].mesh->flat) {
        // A flat shape has only two faces. The planes through the eye and its edges serve as its sides.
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

/// Whether `front` may hide part of `back`. It cannot if some plane lies between the two, with the eye on the same side
/// as `back`. The faces of both shapes are tried as that separating plane.
bool mayCover(const ConvexShape& front, const ConvexShape& back, Point3 eye) {
    const double slack = 1e-6 * (front.bounds.radius() + back.bounds.radius());
    const auto isOutside = [&](const ConvexShape& shape, const Plane& face) {
        return std::all_of(shape.corners.begin(), shape.corners.end(),
                           [&](Point3 corner) { return face.heightOf(corner) >= -slack; });
    };
    for (const Plane& face : front.faces)
        if (face.heightOf(eye) >= -slack && isOutside(back, face)) return false;
    for (const Plane& face : back.faces)
        if (face.heightOf(eye) <= slack && isOutside(front, face)) return false;
    return true;
}

/// Judged by the spheres around them.
bool overlapOnScreen(const Bounds& a, const Bounds& b, Point3 eye) {
    const auto halfAngle = [&](const Bounds& bounds) {
        const double range = distance(bounds.center(), eye);
        return range > bounds.radius() ? std::asin(bounds.radius() / range) : pi;
    };
    const double cosine = dot(normalized(a.center() - eye), normalized(b.center() - eye));
    return std::acos(std::clamp(cosine, -1.0, 1.0)) < halfAngle(a) + halfAngle(b);
}

/// A topological sort: each thing comes after all those that it covers.
class Ordering {
public:
    Ordering(std::span<const SeeThrough> things, const Hierarchy& objects, Point3 eye)
        : things_(things), eye_(eye), isPlaced_(things.size()) {
        shapes_.reserve(things.size());
        for (const SeeThrough& thing : things) shapes_.push_back(shapeOf(objects, thing.visible.object, eye));
    }

    std::vector<SeeThrough> farToNear() && {
        for (std::size_t i = 0; i < things_.size(); ++i)
            if (!isPlaced_[i]) place(i);
        return std::move(ordered_);
    }

private:
    bool covers(const ConvexShape& front, const ConvexShape& back) const {
        return overlapOnScreen(front.bounds, back.bounds, eye_) && mayCover(front, back, eye_) &&
               !mayCover(back, front, eye_);
    }

    void place(std::size_t front) {
        isPlaced_[front] = true;
        for (std::size_t back = 0; back < things_.size(); ++back)
            if (!isPlaced_[back] && covers(shapes_[front], shapes_[back])) place(back);
        ordered_.push_back(things_[front]);
    }

    std::span<const SeeThrough> things_;
    Point3 eye_;
    std::vector<ConvexShape> shapes_;
    std::vector<bool> isPlaced_;
    std::vector<SeeThrough> ordered_;
};

}  // namespace

std::vector<SeeThrough> seeThroughIn(const View& view, std::span<const View> views, const Frame& frame) {
    const Hierarchy& objects = frame.objects();
    std::vector<SeeThrough> things;
    for (const VisibleObject visible : view.objects)
        if (objects[visible.object].material->isSeeThrough()) things.push_back({visible, nullptr});
    for (const ViewId id : view.reflections)
        if (views[id].reflector.isSeeThrough()) things.push_back({views[id].reflector.members.front(), &views[id]});

    // First by the distances of their centres. The number of the object breaks a tie, so that nothing flickers.
    const auto distanceOf = [&](const SeeThrough& thing) {
        return std::pair(distance(objects.boundsOf(thing.visible.object).center(), view.eye), thing.visible.object);
    };
    std::sort(things.begin(), things.end(),
              [&](const SeeThrough& a, const SeeThrough& b) { return distanceOf(a) > distanceOf(b); });
    if (things.size() < 2 || things.size() > mostToCompare) return things;

    // Centres can mislead, as for a small thing just behind a large pane.
    return Ordering(things, objects, view.eye).farToNear();
}

}  // namespace mirrorlab
