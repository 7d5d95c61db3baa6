#include "scene/motion/scene_camera.hpp"

namespace mirrorlab {

Matrix SceneCamera::pathToWorld(const Hierarchy& objects) const {
    Pose pose;
    pose.position = position - origin;
    return translation(motion.keyed(pose, objects.seconds()).position) * parentToWorld(objects);
}

Camera SceneCamera::now(const Hierarchy& objects) const {
    const double seconds = objects.seconds();
    const Matrix toWorld = parentToWorld(objects);
    const ClosedSpline::Place place = motion.path ? motion.onPath(seconds) : ClosedSpline::Place{{}, {0, 0, 1}};
    const Point3 eye = (origin + place.position) * pathToWorld(objects);

    // Each of these takes the place of those before it.
    Point3 sight = eye + normalized(place.heading * toWorld) * focus;
    if (target) sight = *target * toWorld;
    if (subject != noObject) sight = objects.objectToWorld(subject).position();
    Degrees angle = fov;
    if (motion.keyframes) {
        const Keyframes& keyframes = *motion.keyframes;
        const double time = motion.keyframeTime(seconds);
        if (!keyframes.lookAt.empty()) sight = (origin + keyframes.lookAt.at(time, {})) * toWorld;
        angle = {keyframes.fov.at(time, fov.value)};
    }

    // For a moment, a camera may pass through what it looks at.
    if (looksAtItself(eye, sight)) sight = eye + Vec3{0, 0, -focus};
    return lookAt(eye, sight, up * toWorld, angle);
}

SceneCamera stillCamera(const Camera& view) {
    SceneCamera camera;
    camera.position = view.eye();
    camera.target = view.target();
    camera.up = view.vertical;
    camera.fov = view.fov;
    return camera;
}

}  // namespace mirrorlab
