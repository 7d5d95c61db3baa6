#include "ui/camera_rig.hpp"

namespace mirrorlab {
namespace {

Matrix rotationOf(const EulerAngles& angles) {
    return rotationZ(angles.roll) * rotationX(angles.pitch) * rotationY(angles.yaw);
}

/// A camera undoes its own placing: first its location, then its angles in reverse order.
Matrix viewFrom(Point3 location, const EulerAngles& angles) {
    return translation(origin - location) * rotationY(-angles.yaw) * rotationX(-angles.pitch) * rotationZ(-angles.roll);
}

EulerAngles anglesOf(const Matrix& viewToWorld) {
    const Vec3 right = viewToWorld.axis(0);
    const Vec3 back = viewToWorld.axis(2);
    const double level = std::hypot(back.x, back.z);
    EulerAngles angles{Radians(level > 1e-9 ? std::atan2(back.x, back.z) : std::atan2(-right.z, right.x)),
                       Radians(std::atan2(-back.y, level))};
    const Vec3 rolled = right * inverse(rotationOf(angles));
    angles.roll = Radians(std::atan2(rolled.y, rolled.x));
    return angles;
}

/// The pitch stops at straight up and straight down, past which the picture would turn over.
EulerAngles sum(const EulerAngles& a, const EulerAngles& b) {
    return {a.yaw + b.yaw, Radians(std::clamp((a.pitch + b.pitch).value, -pi / 2, pi / 2)), a.roll + b.roll};
}

}  // namespace

void OrbitCamera::turn(const EulerAngles& by) { angles = sum(angles, by); }
void OrbitCamera::move(Vec3 offset) { target = target + offset * rotationOf(angles); }
Matrix OrbitCamera::worldToView() const { return viewFrom(target, angles) * translation({0, 0, -range}); }

void WalkCamera::turn(const EulerAngles& by) { angles = sum(angles, by); }
void WalkCamera::move(Vec3 offset) { location = location + offset * rotationY(angles.yaw); }
Matrix WalkCamera::worldToView() const { return viewFrom(location, angles); }

void FlyCamera::turn(const EulerAngles& by) { kept = orthonormalized(kept * viewFrom(origin, by)); }
void FlyCamera::move(Vec3 offset) { kept *= translation(-offset); }

CameraRig::CameraRig(const Camera& camera, CameraKind kind)
    : steering_(FlyCamera{camera.uprightToWorld() * camera.worldToView}), first_(camera), focus_(camera.focus) {
    setKind(kind);
}

Camera CameraRig::camera() const {
    const Matrix uprightToView = std::visit([](const auto& steering) { return steering.worldToView(); }, steering_);
    return {inverse(first_.uprightToWorld()) * uprightToView, first_.fov, focus_, first_.vertical};
}

void CameraRig::setKind(CameraKind kind) {
    const Camera upright{first_.uprightToWorld() * camera().worldToView, first_.fov, focus_};
    const EulerAngles angles = anglesOf(upright.viewToWorld());
    if (kind == CameraKind::Orbit) steering_ = OrbitCamera{upright.target(), focus_, angles};
    if (kind == CameraKind::Walk) steering_ = WalkCamera{upright.eye(), angles};
    if (kind == CameraKind::Fly) steering_ = FlyCamera{upright.worldToView};
}

void CameraRig::turn(const EulerAngles& by) {
    takeOver();
    std::visit([&](auto& steering) { steering.turn(by); }, steering_);
}

void CameraRig::move(Vec3 offset) {
    takeOver();
    std::visit([&](auto& steering) { steering.move(offset * focus_); }, steering_);
}

void CameraRig::travel(Vec3 offset) {
    const double unit = std::max(focus_, first_.focus / 3);
    move(offset * (unit / focus_));
}

void CameraRig::zoom(double notches) {
    takeOver();
    if (auto* orbit = std::get_if<OrbitCamera>(&steering_)) {
        orbit->range = std::clamp(orbit->range * std::pow(0.9, notches), 1e-9, 1e12);
        focus_ = orbit->range;
    } else {
        travel({0, 0, -0.1 * notches});
    }
}

}  // namespace mirrorlab
