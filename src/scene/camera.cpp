#include "scene/camera.hpp"

namespace mirrorlab {

Camera lookAt(Point3 eye, Point3 target, Vec3 up, Degrees fov) {
    const Vec3 back = normalized(eye - target);
    Vec3 right = cross(normalized(up), back);
    right = length(right) > 1e-9 ? normalized(right) : perpendicularTo(back);
    return {inverse(fromAxes(right, cross(back, right), back, eye)), fov, distance(eye, target)};
}

Camera framing(const Bounds& subject, Degrees fov) {
    const Point3 center = subject.empty() ? origin : subject.center();
    const double radius = subject.empty() || subject.radius() == 0 ? 1 : subject.radius();
    const double range = radius / std::sin(Radians(fov).value / 2);
    return lookAt(center + normalized({0.42, 0.36, 1}) * range, center, {0, 1, 0}, fov);
}

Camera circled(const Camera& camera, Radians angle) {
    const Vec3 pivot = camera.target() - origin;
    return {translation(-pivot) * rotationY(-angle) * translation(pivot) * camera.worldToView, camera.fov,
            camera.focus};
}

}  // namespace mirrorlab
