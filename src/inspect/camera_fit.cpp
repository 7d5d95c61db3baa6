#include "inspect/camera_fit.hpp"

#include <algorithm>
#include <cmath>

namespace mirrorlab {
namespace {

/// A narrow lens keeps lengths and angles nearly as they are.
constexpr Degrees narrowLens{28};

/// Two opposite sides of an area, each as the tangent of its angle from the camera's axis.
struct Wedge {
    double low;
    double high;

    bool holds(double slope) const { return slope >= low && slope <= high; }
    Wedge narrowed() const { return {low + 0.04 * (high - low), high - 0.04 * (high - low)}; }
};

/// Across and up.
std::array<Wedge, 2> wedgesOf(const Subject& subject, Degrees fov) {
    const double height = 2 * std::tan(Radians(fov).value / 2);
    const double width = height * subject.aspect;
    const PictureArea& area = subject.area;
    return {{{(area.left - 0.5) * width, (area.right - 0.5) * width},
             {(0.5 - area.bottom) * height, (0.5 - area.top) * height}}};
}

}  // namespace

Camera cameraShowing(const Subject& subject, Vec3 away) {
    Bounds bounds;
    for (const Point3 point : subject.points) bounds.add(point);
    const Point3 middle = bounds.center();
    const Matrix axes = lookAt(middle + away, middle).viewToWorld();

    // In the camera's axes, an eye at (e, range) sees the point (x, z) if low <= (x - e) / (range - z) <= high.
    // So e lies between `least - high * range` and `most - low * range`, and the range must leave room for that.
    std::array<Wedge, 2> wedges = wedgesOf(subject, narrowLens);
    std::array<double, 2> least{-infinity, -infinity};
    std::array<double, 2> most{infinity, infinity};
    double range = bounds.radius() > 0 ? 1.5 * bounds.radius() : 1;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        wedges[axis] = wedges[axis].narrowed();
        for (const Point3 point : subject.points) {
            const double x = dot(point - middle, axes.axis(axis));
            const double z = dot(point - middle, axes.axis(2));
            least[axis] = std::max(least[axis], x + wedges[axis].high * z);
            most[axis] = std::min(most[axis], x + wedges[axis].low * z);
        }
        range = std::max(range, (least[axis] - most[axis]) / (wedges[axis].high - wedges[axis].low));
    }

    Point3 target = middle;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const double shift = (least[axis] + most[axis] - (wedges[axis].low + wedges[axis].high) * range) / 2;
        target = target + axes.axis(axis) * shift;
    }
    return lookAt(target + axes.axis(2) * range, target, {0, 1, 0}, narrowLens);
}

bool shows(const Camera& camera, const Subject& subject) {
    const std::array<Wedge, 2> wedges = wedgesOf(subject, camera.fov);
    return std::all_of(subject.points.begin(), subject.points.end(), [&](Point3 point) {
        const Point3 seen = point * camera.worldToView;
        return seen.z < 0 && wedges[0].holds(seen.x / -seen.z) && wedges[1].holds(seen.y / -seen.z);
    });
}

}  // namespace mirrorlab
