// Where an object is, and how that changes with the clock. Nothing here keeps any state: each answer depends on the
// time alone. So the window, a recording and `render --time` always agree.
#pragma once

#include <memory>
#include <optional>

#include "math/spline.hpp"
#include "scene/motion/rig.hpp"

namespace mirrorlab {

/// An object's scale, rotation and position, relative to its parent.
struct Pose {
    Vec3 scale{1, 1, 1};
    Vec3 rotation;  // degrees about x, then y, then z
    Vec3 position;
    Matrix steps;  // the product of all incremental moves so far

    bool operator==(const Pose&) const = default;

    /// Absolute: changes the stored numbers, from which the matrix is rebuilt. The axes are the parent's.
    void moveAbsolutely(Vec3 offset, Vec3 degrees);
    /// Incremental: multiplies one more step into the kept matrix. The axes are the object's own.
    void moveIncrementally(Vec3 offset, Vec3 degrees);
};

/// The keyframes of an object or a camera, sorted into a track for each value.
struct Keyframes {
    double length = 0;  // in seconds, up to the last of them
    Track<Vec3> position;
    Track<Vec3> rotation;
    Track<Vec3> scale;
    Track<Vec3> lookAt;
    Track<double> fov;
};

/// When a program started a clip, and the pose that the model had then. For a moment, the two are blended.
struct ClipStart {
    double seconds = 0;
    Clip pose{};  // with one key in each track
};

/// The scene file's keys for motion. Each `seconds` below is the scene's clock.
struct Motion {
    double speed = 1;
    double delay = 0;  // seconds

    Vec3 spin;          // degrees a second
    Vec3 swing;         // degrees each way
    double period = 4;  // seconds

    std::shared_ptr<const Keyframes> keyframes;

    std::shared_ptr<const ClosedSpline> path;
    double lap = 10;  // seconds
    bool turns = true;

    std::shared_ptr<const Clip> clip;
    bool inPlace = false;
    std::shared_ptr<const ClipStart> start;  // null, unless a program has started the clip

    bool isStill() const;
    /// The object's own clock.
    double ownTime(double seconds) const { return (seconds - delay) * speed; }

    /// How far into their loop the keyframes are. There must be some.
    double keyframeTime(double seconds) const { return looped(ownTime(seconds), keyframes->length); }
    /// The pose, with what the keyframes put in the place of its own numbers.
    Pose keyed(Pose pose, double seconds) const;
    /// There must be a path.
    ClosedSpline::Place onPath(double seconds) const { return path->at(path->length() * ownTime(seconds) / lap); }
    /// From the object's space to its parent's, with its keyframes, spin, swing and path.
    Matrix matrixOf(const Pose& still, double seconds) const;

    /// Where the clip has put a node of the model, in the space of that node's parent. Nothing, if it leaves it alone.
    std::optional<Transform> nodeAt(NodeIndex node, const Transform& rest, double seconds) const;
    /// The weight that the clip gives to one morph target of a node's mesh.
    double morphWeightAt(NodeIndex node, std::size_t target, double rest, double seconds) const;
    /// For a clip that is to start at that time, from the pose that this motion has then.
    ClipStart startAt(double seconds, const Rig& rig) const;
};

}  // namespace mirrorlab
