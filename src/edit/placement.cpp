#include "edit/placement.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "cull/ray_cast.hpp"
#include "edit/short_numbers.hpp"

namespace mirrorlab {
namespace {

constexpr Vec3 upwards{0, 1, 0};
constexpr double almostParallel = 0.999;  // a cosine

/// Finds room for a new thing of one size.
class Surveyor {
public:
    Surveyor(const Hierarchy& objects, double size) : objects_(objects), size_(size) {}

    /// The level surface under a point, or a little above it.
    std::optional<double> groundAt(Point3 point) const {
        constexpr int mostLayers = 20;
        Point3 from = point + upwards * size_;
        for (int layer = 0; layer < mostLayers; ++layer) {
            const auto hit = castRay(objects_, {from, -upwards}, [this](ObjectId id) { return isWide(id); });
            if (!hit) break;
            if (hit->normal.y > almostParallel) return hit->point.y;
            from = hit->point - upwards * fineStepFor(size_);
        }
        return std::nullopt;
    }

    bool isTaken(Point3 place) const {
        const Point3 middle = place + upwards * (size_ / 2);
        for (ObjectId id = 0; id < objects_.size(); ++id) {
            const Bounds& bounds = objects_.boundsOf(id);
            const bool isUnderfoot = bounds.high.y < place.y + size_ / 20;
            if (bounds.empty() || isUnderfoot || isWide(id)) continue;
            if (bounds.distanceTo(middle) < 0.6 * size_) return true;
        }
        return false;
    }

    bool isHidden(Point3 place, Point3 eye) const {
        const Point3 middle = place + upwards * (size_ / 2);
        const auto hit = castRay(objects_, {eye, middle - eye});
        return hit && distance(eye, hit->point) < distance(eye, middle);
    }

    std::optional<Placement::Wall> wallBehind(Point3 place, Vec3 facing) const {
        const auto isLargeAndStill = [this](ObjectId id) {
            return objects_.boundsOf(id).radius() > 1.5 * size_ && !objects_.movesWithClock(id) &&
                   !objects_[id].material->isMirror();
        };
        const auto hit = castRay(objects_, {place + upwards * size_, -facing}, isLargeAndStill);
        if (!hit || dot(hit->normal, facing) < almostParallel || distance(place, hit->point) > 10 * size_)
            return std::nullopt;
        return Placement::Wall{hit->point - upwards * size_, objects_.boundsOf(hit->object).high.y - place.y};
    }

private:
    /// A spinning model's box grows and shrinks, but it is never the ground.
    bool isWide(ObjectId id) const {
        const Vec3 sides = objects_.boundsOf(id).size();
        return std::min(sides.x, sides.z) > 3 * size_ && !objects_.movesWithClock(id);
    }

    const Hierarchy& objects_;
    double size_;
};

}  // namespace

Vec3 Placement::turned(Vec3 v) const { return allRounded(v * rotationY(Degrees{90.0 * quarterTurns}), 0.01); }

Placement Placement::inViewOf(const Camera& camera, const Hierarchy& objects) {
    Placement placement{camera.target(), {}, roundSize(camera.focus / 8)};
    const double heading = std::atan2(-camera.forward().x, -camera.forward().z);
    placement.quarterTurns = static_cast<int>(std::lround(heading / (pi / 2)));

    const Surveyor surveyor(objects, placement.size);
    const std::optional<double> ground = surveyor.groundAt(placement.middle);
    placement.middle.x = rounded(placement.middle.x, placement.size / 10);
    placement.middle.y = rounded(ground.value_or(placement.middle.y), fineStepFor(placement.size));
    placement.middle.z = rounded(placement.middle.z, placement.size / 10);
    placement.wall = surveyor.wallBehind(placement.middle, placement.turned({0, 0, 1}));

    constexpr std::array<Vec3, 9> offsets{{{0, 0, 0},
                                           {-1.5, 0, 0},
                                           {1.5, 0, 0},
                                           {0, 0, 1.5},
                                           {-1.2, 0, 1.5},
                                           {1.2, 0, 1.5},
                                           {-1.5, 0, -1.5},
                                           {1.5, 0, -1.5},
                                           {0, 0, -1.5}}};
    placement.free = placement.middle;
    for (const Vec3 offset : offsets) {
        const Point3 place = placement.middle + placement.turned(offset) * placement.size;
        const std::optional<double> there = surveyor.groundAt(place);
        const bool isOnTheGround = !ground || (there && std::abs(*there - *ground) < placement.size / 20);
        if (!isOnTheGround || surveyor.isTaken(place) || surveyor.isHidden(place, camera.eye())) continue;
        placement.free = place;
        break;
    }
    return placement;
}

std::optional<double> riseToStand(const Hierarchy& objects, ObjectId id) {
    const Bounds bounds = closeBoundsOf(objects, id);
    if (bounds.empty()) return std::nullopt;
    std::vector<bool> movesWithIt(objects.size());
    for (ObjectId other = 0; other < objects.size(); ++other) {
        if (other != id && objects[other].original != id) continue;
        for (const ObjectId member : objects.family(other)) movesWithIt[member] = true;
    }

    // The rays start at its top, so that a thing which has sunk into the floor comes up.
    const double gap = bounds.radius() / 500;
    std::optional<double> highest;
    for (const double across : {0.0, -0.35, 0.35}) {
        for (const double along : {0.0, -0.35, 0.35}) {
            const Point3 from =
                bounds.center() + Vec3{bounds.size().x * across, bounds.size().y / 2 + gap, bounds.size().z * along};
            const auto hit = castRay(objects, {from, -upwards}, [&](ObjectId other) { return !movesWithIt[other]; });
            if (hit) highest = std::max(hit->point.y, highest.value_or(hit->point.y));
        }
    }
    if (!highest) return std::nullopt;
    return *highest - bounds.low.y + clearanceOf(objects, id, bounds);
}

}  // namespace mirrorlab
