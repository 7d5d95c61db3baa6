#pragma once

#include <vector>

#include "mirrorlab/matrix.hpp"

namespace mirrorlab {

/// A smooth, closed curve through some points: a centripetal Catmull-Rom spline. Of all such splines, only the
/// centripetal one never ties a knot between two points that are close together.
class ClosedSpline {
public:
    struct Place {
        Vec3 position;
        Vec3 heading;  // the way that the curve goes there, of unit length
    };

    /// At least two of the points must differ. One that repeats the one before it adds nothing.
    explicit ClosedSpline(std::vector<Vec3> points);

    const std::vector<Vec3>& points() const { return points_; }
    double length() const { return distances_.back(); }
    /// The place that is that far along the curve from the first point. It goes round and round.
    Place at(double distance) const;
    /// How far along the curve one of its points is. For one more than the last index, it is the whole length.
    double distanceToPoint(std::size_t index) const;

private:
    /// A Hermite curve from one point to the next.
    struct Segment {
        Vec3 from, leaving, to, arriving;
        std::size_t point;  // the index of `from`
    };

    /// Each segment is measured as this many straight pieces.
    static constexpr std::size_t piecesEach = 128;

    /// `pieces` counts from the start of the curve, and need not be whole.
    Vec3 positionAfter(double pieces) const;

    std::vector<Vec3> points_;
    std::vector<Segment> segments_;
    std::vector<double> distances_{0};  // from the start of the curve to each end of a piece
};

/// The rotation that takes +z to a unit direction, with no roll: +x stays level.
Matrix facing(Vec3 heading);

}  // namespace mirrorlab
