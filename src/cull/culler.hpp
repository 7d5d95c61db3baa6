#pragma once

#include "cull/face_culling.hpp"
#include "cull/instance.hpp"
#include "cull/visibility.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// Who is looking: a view, or a light that casts shadows.
struct Viewpoint {
    Source eye;
    const Frustum& frustum;
    std::optional<Plane> clipPlane;
    std::function<double(const Bounds&)> pixelsPerUnit;
    double strength = 1;  // the share of what it sees that reaches the picture; 0 for a light
};

/// Finds what a viewpoint sees, as finely as the frame's settings ask, and counts what it rejects.
class Culler {
public:
    explicit Culler(const Frame& frame) : frame_(frame) {}

    /// The objects that reach into a view frustum. With `visibility = off`, all objects.
    std::vector<VisibleObject> objectsIn(const Frustum& frustum);

    Instance instanceOf(VisibleObject visible) const;
    /// What to draw for those objects. A batch takes the place of its members if enough of them are seen.
    std::vector<Instance> instancesOf(std::span<const VisibleObject> objects, const Viewpoint& viewpoint) const;
    /// A change of GL's state is slow, so instances that need the same state come together. Among those the near ones
    /// come first, so that the depth test saves GL from colouring what they hide.
    void sortForDrawing(std::vector<Instance>& instances, Point3 eye) const;

    /// Chooses the level of detail, and keeps those of its triangles that may be seen.
    Triangles trianglesOf(const Instance& instance, const Viewpoint& viewpoint, Faces wanted);

    CullCounts counts;

private:
    const Frame& frame_;
};

}  // namespace mirrorlab
