#pragma once

#include <optional>
#include <string>

#include "scene/camera.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// A camera as a scene file has it. It may ride on an object, follow one with its gaze, or fly by itself.
struct SceneCamera {
    std::string name;
    ObjectId parent = noObject;  // whose space the numbers below are in
    Point3 position;
    std::optional<Point3> target;  // without this and `subject`, it looks along its path, or else along +z
    ObjectId subject = noObject;   // whose origin it looks at
    double focus = 1;              // how far ahead it looks if it has nothing to look at
    Vec3 up{0, 1, 0};
    Degrees fov{45};
    Motion motion;

    /// Whether what it sees depends on the clock, or on where some object is.
    bool isAttached() const { return parent != noObject || subject != noObject || !motion.isStill(); }
    Matrix parentToWorld(const Hierarchy& objects) const {
        return parent == noObject ? Matrix{} : objects.objectToWorld(parent);
    }
    /// From the space in which the points of its path are given. With no path, the camera is at its origin.
    Matrix pathToWorld(const Hierarchy& objects) const;
    /// Its view at the objects' present time.
    Camera now(const Hierarchy& objects) const;
};

/// A camera that keeps that view.
SceneCamera stillCamera(const Camera& view);

}  // namespace mirrorlab
