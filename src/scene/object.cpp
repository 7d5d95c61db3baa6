#include "scene/object.hpp"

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

Matrix Object::objectToParent(double seconds) const {
    const Matrix rotation = rotationXYZ(pose.rotation + motion.degreesAt(seconds));
    return scaling(pose.scale) * rotation * pose.steps * translation(pose.position) * jointToParent;
}

}  // namespace mirrorlab
