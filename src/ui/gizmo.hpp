// The gizmo: the arrows, rings and boxes in the picture that move, turn and scale the selection. Each is a handle.
#pragma once

#include "ui/workbench.hpp"

namespace mirrorlab {

/// Something to drag, as a line through pixels of the window.
struct Handle {
    static constexpr std::size_t middle = 3;

    HandleKind kind;
    std::size_t axis;  // or `middle`, which moves over level ground, or scales evenly
    std::vector<Vec2> line;
};

/// The selection's handles. There are none unless the editor is open.
std::vector<Handle> gizmoHandles(const Workbench& bench);
std::optional<Handle> handleAt(const Workbench& bench, Vec2 pixel);

/// Turns the mouse's way into a new pose, while a handle or the selected object itself is dragged.
class GizmoDrag {
public:
    /// Nothing, if neither a handle nor the selected object is at that pixel.
    static std::optional<GizmoDrag> from(const Workbench& bench, Vec2 pixel);

    /// It has no effect once something else is selected.
    void moveTo(Workbench& bench, Vec2 pixel) const;

private:
    GizmoDrag(const Workbench& bench, Handle handle, Vec2 pixel, Point3 grabbed);

    Vec3 positionAt(const Workbench& bench, Vec2 pixel) const;
    Matrix turnAt(const Workbench& bench, Vec2 pixel) const;
    Vec3 scaleAt(const Workbench& bench, Vec2 pixel) const;
    void movePathPoint(Workbench& bench, std::size_t point, Vec2 pixel) const;
    void moveLight(Workbench& bench, std::size_t light, Vec2 pixel) const;
    void moveObject(Workbench& bench, Vec2 pixel) const;

    // All of these are as they were when the drag began.
    Handle handle_;
    Vec2 start_;
    Point3 grabbed_;  // the point of the world that follows the pointer
    Matrix jointToWorld_;
    Selection selection_;
    Pose pose_;
    Vec3 lightDirection_;
};

}  // namespace mirrorlab
