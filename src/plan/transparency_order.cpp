#include "plan/transparency_order.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <numeric>
#include <utility>

#include "plan/bsp_order.hpp"
#include "plan/screen_space.hpp"

namespace mirrorlab {
namespace {

// Past these limits, comparing takes too long, and the objects' centres alone decide.
constexpr std::size_t mostToCompare = 2000;
constexpr std::size_t mostPairsToCompare = 20'000;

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
    for (std::size_t i = 0; i < sidesOfBox.size(); ++i) shape.faces.push_back(box.side(i) * objects.meshToWorld(id));
    return shape;
}

/// Whether `front` may hide part of `back`. It cannot if some plane lies between the two, with the eye on the same side
/// as `back`. The faces of both shapes are tried as that separating plane.
/// If `front` lies on `back`, it shows over it from any side, and it is not enough that the two only touch.
bool mayCover(const ConvexShape& front, const ConvexShape& back, Point3 eye, bool liesOnIt) {
    const double slack = 1e-6 * (front.bounds.radius() + back.bounds.radius());
    const double leastGap = liesOnIt ? 1e-4 * front.bounds.radius() + slack : -slack;
    const auto isOutside = [&](const ConvexShape& shape, const Plane& face) {
        return std::all_of(shape.corners.begin(), shape.corners.end(),
                           [&](Point3 corner) { return face.heightOf(corner) >= leastGap; });
    };
    for (const Plane& face : front.faces)
        if (face.heightOf(eye) >= -slack && isOutside(back, face)) return false;
    for (const Plane& face : back.faces)
        if (face.heightOf(eye) <= slack && isOutside(front, face)) return false;
    return true;
}

/// For each thing, by its place in the list: the others that it may cover.
using Covering = std::vector<std::vector<std::size_t>>;

/// The pairs whose rectangles on the screen overlap. A sweep from left to right finds them without trying every pair.
std::vector<std::pair<std::size_t, std::size_t>> overlappingPairs(std::span<const SeeThrough> things,
                                                                  const Frame& frame, const View& view) {
    std::vector<Rect> boxes;
    boxes.reserve(things.size());
    for (const SeeThrough& thing : things)
        boxes.push_back(scissorAround(frame.objects().boundsOf(thing.visible.object), frame, view));
    std::vector<std::size_t> leftToRight(things.size());
    std::iota(leftToRight.begin(), leftToRight.end(), 0);
    std::stable_sort(leftToRight.begin(), leftToRight.end(),
                     [&](std::size_t a, std::size_t b) { return boxes[a].x < boxes[b].x; });

    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (auto a = leftToRight.begin(); a != leftToRight.end() && pairs.size() <= mostPairsToCompare; ++a) {
        const Rect& box = boxes[*a];
        for (auto b = a + 1; b != leftToRight.end() && boxes[*b].x < box.x + box.width; ++b)
            if (!intersection(box, boxes[*b]).empty()) pairs.emplace_back(*a, *b);
    }
    return pairs;
}

Covering coveringAmong(std::span<const SeeThrough> things, const Frame& frame, const View& view) {
    Covering covering(things.size());
    if (things.size() < 2 || things.size() > mostToCompare) return covering;
    const auto pairs = overlappingPairs(things, frame, view);
    if (pairs.empty() || pairs.size() > mostPairsToCompare) return covering;

    std::vector<ConvexShape> shapes;
    shapes.reserve(things.size());
    for (const SeeThrough& thing : things) shapes.push_back(shapeOf(frame.objects(), thing.visible.object, view.eye));
    const auto compare = [&](std::size_t front, std::size_t back) {
        const bool liesOnIt = frame.scene->layers.of(things[front].visible.object).isOn(things[back].visible.object);
        if (mayCover(shapes[front], shapes[back], view.eye, liesOnIt)) covering[front].push_back(back);
    };
    for (const auto& [a, b] : pairs) {
        compare(a, b);
        compare(b, a);
    }
    return covering;
}

/// Puts each thing after all those that it may cover. Things that may cover each other, such as two that cross, have no
/// such order, and stay together as a group. This is Tarjan's algorithm for strongly connected components.
class Grouping {
public:
    explicit Grouping(Covering covering) : covering_(std::move(covering)), depths_(covering_.size(), unvisited) {}

    std::vector<std::vector<std::size_t>> farToNear() && {
        for (std::size_t thing = 0; thing < covering_.size(); ++thing)
            if (depths_[thing] == unvisited) visit(thing);
        return std::move(groups_);
    }

private:
    static constexpr std::ptrdiff_t unvisited = -1;
    static constexpr std::ptrdiff_t placed = std::numeric_limits<std::ptrdiff_t>::max();

    /// Returns the lowest place on the stack that can be reached from it.
    std::ptrdiff_t visit(std::size_t thing) {
        const std::ptrdiff_t depth = std::ssize(stack_);
        depths_[thing] = depth;
        stack_.push_back(thing);
        std::ptrdiff_t lowest = depth;
        for (const std::size_t back : covering_[thing])
            lowest = std::min(lowest, depths_[back] == unvisited ? visit(back) : depths_[back]);
        if (lowest < depth) return lowest;  // it belongs to the group of an earlier thing

        groups_.emplace_back(stack_.begin() + depth, stack_.end());
        stack_.erase(stack_.begin() + depth, stack_.end());
        std::sort(groups_.back().begin(), groups_.back().end());
        for (const std::size_t member : groups_.back()) depths_[member] = placed;
        return placed;
    }

    Covering covering_;
    std::vector<std::ptrdiff_t> depths_;  // each thing's place on the stack, while it is there
    std::vector<std::size_t> stack_;
    std::vector<std::vector<std::size_t>> groups_;
};

/// By the distances of their centres. The number of the object breaks a tie, so that nothing flickers.
std::vector<SeeThrough> roughlyFarToNear(const View& view, std::span<const View> views, const Hierarchy& objects) {
    std::map<std::pair<double, ObjectId>, SeeThrough, std::greater<>> byDistance;
    const auto add = [&](VisibleObject visible, const View* reflection) {
        const double range = distance(objects.boundsOf(visible.object).center(), view.eye);
        byDistance[{range, visible.object}] = {visible, reflection};
    };
    for (const VisibleObject visible : view.objects)
        if (objects[visible.object].material->isSeeThrough()) add(visible, nullptr);
    for (const ViewId id : view.reflections)
        if (views[id].reflector.isSeeThrough()) add(views[id].reflector.members.front(), &views[id]);

    std::vector<SeeThrough> things;
    things.reserve(byDistance.size());
    for (const auto& [range, thing] : byDistance) things.push_back(thing);
    return things;
}

}  // namespace

std::vector<SeeThrough> seeThroughIn(const View& view, std::span<const View> views, const Frame& frame,
                                     std::size_t& viewsLeft) {
    // Centres can mislead, as for a small thing just behind a large pane. So they only give the order to start from.
    const std::vector<SeeThrough> things = roughlyFarToNear(view, views, frame.objects());

    BspOrder bsp(frame, view, views, viewsLeft);
    std::vector<SeeThrough> ordered;
    for (const std::vector<std::size_t>& members : Grouping(coveringAmong(things, frame, view)).farToNear()) {
        std::vector<SeeThrough> group;
        group.reserve(members.size());
        for (const std::size_t member : members) group.push_back(things[member]);
        for (SeeThrough& portion : bsp.farToNear(std::move(group))) ordered.push_back(std::move(portion));
    }
    return ordered;
}

}  // namespace mirrorlab
