#include "scene/camera.hpp"

namespace mirrorlab {

Camera lookAt(Point3 eye, Point3 target, Vec3 up, Degrees fov) {
    const Vec3 back = normalized(eye - target);
    const Vec3 sideways = cross(normalized(up), back);
    const bool looksAlongUp = length(sideways) <= 1e-9;
    const Vec3 right = looksAlongUp ? perpendicularTo(back) : normalized(sideways);
    const Matrix viewToWorld = fromAxes(right, cross(back, right), back, eye);
    return {inverse(viewToWorld), fov, distance(eye, target)};
}

Camera framing(const Bounds& subject, Degrees fov) {
    const Point3 center = subject.empty() ? origin : subject.center();
    const double radius = subject.empty() || subject.radius() == 0 ? 1 : subject.radius();
    // From this distance, the sphere around the subject just fills the picture's height.
    const double range = radius / std::sin(Radians(fov).value / 2);
    const Vec3 towardsEye = normalized({0.42, 0.36, 1});
    return lookAt(center + towardsEye * range, center, {0, 1, 0}, fov);
}

Camera circled(const Camera& camera, Radians angle) {
    const Vec3 pivot = camera.target() - origin;
    // Carrying the camera one way gives the same picture as turning the world the other way.
    const Matrix turnWorld = translation(-pivot) * rotationY(-angle) * translation(pivot);
    return {turnWorld * camera.worldToView, camera.fov, camera.focus};
}

}  // namespace mirrorlab
