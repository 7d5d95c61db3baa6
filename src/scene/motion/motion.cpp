#include "scene/motion/motion.hpp"

namespace mirrorlab {

void Pose::moveAbsolutely(Vec3 offset, Vec3 degrees) {
    position += offset;
    rotation += degrees;
}

void Pose::moveIncrementally(Vec3 offset, Vec3 degrees) {
    // The step is meant in the object's own axes, so the stored rotation is undone before it and redone after it.
    const Matrix turned = rotationXYZ(rotation);
    const Matrix step = inverse(turned) * rotationXYZ(degrees) * translation(offset) * turned;
    steps = orthonormalized(step * steps);
}

bool Motion::isStill() const {
    const bool hasMotion =
        spin != Vec3{} || swing != Vec3{} || path || (keyframes && keyframes->length > 0) || (clip && clip->length > 0);
    return !hasMotion || speed == 0;
}

Pose Motion::keyed(Pose pose, double seconds) const {
    if (!keyframes) return pose;
    const double time = keyframeTime(seconds);
    pose.scale = keyframes->scale.at(time, pose.scale);
    pose.rotation = keyframes->rotation.at(time, pose.rotation);
    pose.position = keyframes->position.at(time, pose.position);
    return pose;
}

Matrix Motion::matrixOf(const Pose& still, double seconds) const {
    const double time = ownTime(seconds);
    const Pose pose = keyed(still, seconds);
    const Vec3 degrees = pose.rotation + spin * time + swing * std::sin(2 * pi * time / period);
    const Matrix turned = scaling(pose.scale) * rotationXYZ(degrees) * pose.steps;
    if (!path) return turned * translation(pose.position);

    const ClosedSpline::Place place = onPath(seconds);
    const Matrix alongPath = turns ? facing(place.heading) : Matrix{};
    return turned * alongPath * translation(pose.position + place.position);
}

Transform Motion::nodeAt(const Channels& channels, const Transform& rest, double seconds) const {
    const double time = clipTime(seconds);
    Transform node = channels.at(time, rest);
    if (inPlace && time > 0) {
        // A walk may carry the hips forwards. Taking that way off evenly leaves them swaying on the spot.
        const Vec3 start = channels.translation.at(0, {});
        const Vec3 end = channels.translation.at(clip->length, {});
        node.translation += (start - end) * (time / clip->length);
    }
    return node;
}

}  // namespace mirrorlab
