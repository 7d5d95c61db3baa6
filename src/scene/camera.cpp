#include "scene/camera.hpp"

namespace mirrorlab {
namespace {

Vec3 axisNearestTo(Vec3 direction) {
    std::size_t nearest = 1;
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (std::abs(direction[axis]) > std::abs(direction[nearest])) nearest = axis;
    Vec3 unit;
    unit[nearest] = std::copysign(1.0, direction[nearest]);
    return unit;
}

}  // namespace

Matrix Camera::uprightToWorld() const {
    const Vec3 right = vertical.x == 0 ? Vec3{1, 0, 0} : Vec3{0, 1, 0};
    return fromAxes(right, vertical, cross(right, vertical), origin);
}

Camera lookAt(Point3 eye, Point3 target, Vec3 up, Degrees fov) {
    const Vec3 back = normalized(eye - target);
    const Vec3 sideways = cross(normalized(up), back);
    const bool looksAlongUp = length(sideways) <= 1e-9;
    const Vec3 right = looksAlongUp ? perpendicularTo(back) : normalized(sideways);
    const Matrix viewToWorld = fromAxes(right, cross(back, right), back, eye);
    return {inverse(viewToWorld), fov, distance(eye, target), axisNearestTo(up)};
}

Camera framing(const Bounds& subject, Degrees fov) {
    const Point3 center = subject.empty() ? origin : subject.center();
    const double radius = subject.empty() || subject.radius() == 0 ? 1 : subject.radius();
    // From this distance, the sphere around the subject just fills the picture's height.
    const double range = radius / std::sin(Radians(fov).value / 2);
    const Vec3 towardsEye = normalized({0.42, 0.36, 1});
    return lookAt(center + towardsEye * range, center, {0, 1, 0}, fov);
}

Camera movedToSee(const Camera& camera, Point3 target, double range) {
    const Point3 eye = target - camera.forward() * range;
    return {translation(camera.eye() - eye) * camera.worldToView, camera.fov, range, camera.vertical};
}

Camera circled(const Camera& camera, Radians angle) {
    const Matrix pivotToWorld = camera.uprightToWorld() * translation(camera.target() - origin);
    // Carrying the camera one way gives the same picture as turning the world the other way.
    const Matrix turnWorld = inverse(pivotToWorld) * rotationY(-angle) * pivotToWorld;
    return {turnWorld * camera.worldToView, camera.fov, camera.focus, camera.vertical};
}

}  // namespace mirrorlab
