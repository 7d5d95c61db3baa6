#pragma once

#include "cull/occlusion.hpp"
#include "plan/pipeline_state.hpp"
#include "plan/reflector.hpp"
#include "plan/subview.hpp"

namespace mirrorlab {

/// A view's place in the frame's list of views. The camera's is 0.
using ViewId = std::size_t;

/// One look at the scene: the camera's own, or one through some mirrors.
///
/// GL draws a flipped copy of the scene. The planner gets the same picture by leaving the scene in place and flipping
/// the eye, to behind the mirror. So every point and plane here is in the real world.
/// Its `level` is its value in the stencil buffer.
struct View : Subview {
    std::vector<ViewId> reflections{};  // the views in the mirrors that it sees, the largest first

    // How it is reached, unless it is the camera's.
    Reflector reflector{};
    std::optional<Plane> clipPlane{};  // cuts off what lies behind the mirror

    // How much it matters.
    double area = infinity;  // of its mirror on the screen, in pixels
    double strength = 1;     // the largest share of its colours that the mirrors on the way let through
    float fade = 1;          // multiplies its mirror's reflectivity; it nears 0 when the view is about to be left out

    // Its camera.
    Point3 eye{};
    Matrix worldToView{};  // includes every reflection on the way
    Matrix projection{};
    double farDistance = 1;
    bool clampsDepth = true;  // something may be nearer than its near plane

    // The part of the picture that it may draw in.
    std::vector<Vec2> outline{};    // convex, on the screen, in pixels
    std::optional<Rect> scissor{};  // the rectangle around that

    /// What it draws as ordinary surfaces. The mirrors of its reflections are not among them.
    std::vector<VisibleObject> objects{};
    Occluders occluders{};

    /// The plane through the eye that faces forwards. A point's height above it is that point's depth.
    Plane eyePlane() const { return intoObjectSpace({{0, 0, -1}, 0}, worldToView); }
};

}  // namespace mirrorlab
