// The handles in the picture, which move, turn and scale the selection.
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

/// The selection's, if the editor is open.
std::vector<Handle> gizmoHandles(const Workbench& bench);
std::optional<Handle> handleAt(const Workbench& bench, Vec2 pixel);

/// A drag of a handle, or of the selection itself.
class GizmoDrag {
public:
    /// Nothing, if neither is there.
    static std::optional<GizmoDrag> from(const Workbench& bench, Vec2 pixel);

    /// It has no effect once something else is selected.
    void moveTo(Workbench& bench, Vec2 pixel) const;

private:
    GizmoDrag(const Workbench& bench, Handle handle, Vec2 pixel, std::optional<Point3> grip);

    Vec3 positionAt(const Workbench& bench, Vec2 pixel) const;
    Matrix turnAt(const Workbench& bench, Vec2 pixel) const;
    Vec3 scaleAt(const Workbench& bench, Vec2 pixel) const;

    Handle handle_;
    Vec2 start_;
    Point3 grip_;
    Matrix joint_;
    ObjectId object_;
    std::optional<std::size_t> light_;
    Pose pose_;
    Vec3 direction_;  // of a light
};

}  // namespace mirrorlab
