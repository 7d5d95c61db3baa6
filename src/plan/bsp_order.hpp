// The painter's algorithm with a BSP (binary space partitioning) tree.
//
// Take the plane of one face. Nothing behind that plane can cover the face, or anything on the eye's side. So draw the
// far side, then the face, and then the near side, and sort each side in the same way. A face that crosses the plane is
// cut in two.
#pragma once

#include "plan/see_through.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// Sorts the see-through things of one view that have no right order as whole objects.
class BspOrder {
public:
    /// Each piece of a mirror draws all the views in it again. Those are taken off `viewsLeft`, and a mirror for which
    /// too few are left is not cut.
    BspOrder(const Frame& frame, const View& view, std::span<const View> views, std::size_t& viewsLeft);

    /// Gives their portions. It gives the group back as it is if that is right already, or would make too many pieces.
    std::vector<SeeThrough> farToNear(std::vector<SeeThrough> group);

private:
    /// A flat, convex piece of a thing. For a curved thing, it is the corners of its box.
    struct Piece {
        SeeThrough thing;
        std::vector<Point3> corners;
        std::optional<Plane> plane;  // a curved thing has none
    };

    /// The pieces on each side of a plane, and in it.
    struct Partition {
        std::vector<Piece> farSide;
        std::vector<Piece> inPlane;
        std::vector<Piece> nearSide;
    };

    std::vector<Piece> piecesOf(std::span<const SeeThrough> group) const;
    void sort(std::vector<Piece> pieces);
    void share(Piece piece, const Plane& plane, double planeSize, Partition& partition);
    bool mayCut(const Piece& piece) const;
    void addCoplanar(std::vector<Piece> pieces);
    void addCurved(std::span<const Piece> pieces);

    const Hierarchy& objects_;
    const View& view_;
    std::span<const View> views_;
    std::size_t& viewsLeft_;
    double piecesLeft_;         // that the view may still have
    double piecesKeptForFlat_;  // with only so many left, curved things are no longer cut
    std::vector<SeeThrough> sorted_;
};

}  // namespace mirrorlab
