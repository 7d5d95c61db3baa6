// Three ways to steer a camera. Each can be made from any camera, so switching between them keeps the view.
#pragma once

#include <variant>

#include "scene/camera.hpp"
#include "scene/settings.hpp"

namespace mirrorlab {

/// A roll about z, then a pitch about x, then a yaw about y. Positive is anticlockwise, up and left.
struct EulerAngles {
    Radians yaw{}, pitch{}, roll{};
};

/// Circles a target.
struct OrbitCamera {
    Point3 target;
    double range;
    EulerAngles angles;

    void turn(const EulerAngles& by);
    void move(Vec3 offset);
    Matrix worldToView() const;
};

/// Keeps Euler angles and a location, and rebuilds its matrix from them. It moves level with the ground.
struct WalkCamera {
    Point3 location;
    EulerAngles angles;

    void turn(const EulerAngles& by);
    void move(Vec3 offset);
    Matrix worldToView() const;
};

/// Keeps only a matrix, and multiplies every move into it, so it loops and rolls with no gimbal lock.
struct FlyCamera {
    Matrix kept;

    void turn(const EulerAngles& by);
    void move(Vec3 offset);
    Matrix worldToView() const { return kept; }
};

class CameraRig {
public:
    CameraRig() : CameraRig(Camera{}) {}
    explicit CameraRig(const Camera& camera, CameraKind kind = CameraKind::Orbit);

    Camera camera() const;
    CameraKind kind() const { return static_cast<CameraKind>(steering_.index()); }

    /// Until it is steered, a rig may be made to follow one of the scene's cameras.
    bool isTakenOver() const { return isTakenOver_; }
    void takeOver() { isTakenOver_ = true; }

    /// The view stays as it is.
    void setKind(CameraKind kind);

    void turn(const EulerAngles& by);
    /// To the right, up and backwards, in units of the distance to the subject, so that it suits any scene.
    void move(Vec3 offset);
    /// The same, for the keys. However far the user has zoomed in, its unit stays large enough to get somewhere.
    void travel(Vec3 offset);
    /// Nearer, for positive notches of the wheel.
    void zoom(double notches);

private:
    // In the order of CameraKind. All three take +y for up, so they work in a world that is turned to suit them.
    std::variant<OrbitCamera, WalkCamera, FlyCamera> steering_;
    Camera first_;  // that the rig was made from
    double focus_;
    bool isTakenOver_ = false;
};

}  // namespace mirrorlab
