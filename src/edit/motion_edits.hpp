// Changes to the keyframes and cameras of a scene's text. A `time` is by the mover's own clock.
#pragma once

#include "edit/scene_source.hpp"
#include "scene/scene.hpp"

namespace mirrorlab {

/// Sets those keys in the keyframe at that time. If there is none, one is put in at its place in the order.
void writeKeyframe(SceneSource& source, const Address& table, double time, const Entries& keys);

/// Keys all of a pose. Positions are rounded to `step`.
void keyPose(SceneSource& source, const Address& table, double time, const Pose& pose, double step);
/// For an object with keyframes. What those replace is keyed at that time, and the rest goes into its own keys.
void writeKeyedPose(SceneSource& source, const Hierarchy& objects, ObjectId id, double time, const Pose& pose,
                    double step);

/// Sets a camera's keys so that it has that view now. One that looks at an object goes on doing so.
void writeCamera(SceneSource& source, const Scene& scene, std::size_t index, const Camera& view);
/// The same, as a keyframe.
void keyView(SceneSource& source, const Scene& scene, std::size_t index, double time, const Camera& view);
/// Adds a camera with that view, after the others.
void addCamera(SceneSource& source, const Scene& scene, const Camera& view);

}  // namespace mirrorlab
