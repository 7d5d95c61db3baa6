#include "math/spline.hpp"

#include <utility>

#include "math/track.hpp"

namespace mirrorlab {
namespace {

/// "Centripetal" means that the way from one point to the next takes the square root of their distance.
double timeBetween(Vec3 a, Vec3 b) { return std::sqrt(length(b - a)); }

/// The velocity at `point` of the parabola through it and its two neighbours.
Vec3 velocityAt(Vec3 before, Vec3 point, Vec3 after) {
    const double timeIn = timeBetween(before, point);
    const double timeOut = timeBetween(point, after);
    return between((point - before) / timeIn, (after - point) / timeOut, timeIn / (timeIn + timeOut));
}

}  // namespace

ClosedSpline::ClosedSpline(std::vector<Vec3> points) : points_(std::move(points)) {
    for (std::size_t i = 0; i < points_.size(); ++i) {
        const Vec3 next = points_[(i + 1) % points_.size()];
        if (timeBetween(points_[i], next) > 0) segments_.push_back({points_[i], {}, next, {}, i});
    }

    const std::size_t count = segments_.size();
    for (std::size_t i = 0; i < count; ++i) {
        Segment& segment = segments_[i];
        const Vec3 before = segments_[(i + count - 1) % count].from;
        const Vec3 after = segments_[(i + 1) % count].to;
        const double time = timeBetween(segment.from, segment.to);
        segment.leaving = velocityAt(before, segment.from, segment.to) * time;
        segment.arriving = velocityAt(segment.from, segment.to, after) * time;
    }

    // A spline's own speed is uneven, and no formula gives its length. So we measure it, piece by piece.
    for (std::size_t piece = 0; piece < count * piecesEach; ++piece) {
        const auto start = static_cast<double>(piece);
        const Vec3 step = positionAfter(start + 1) - positionAfter(start);
        distances_.push_back(distances_.back() + mirrorlab::length(step));
    }
}

Vec3 ClosedSpline::positionAfter(double pieces) const {
    const double whole = std::floor(pieces / piecesEach);
    const Segment& segment = segments_[static_cast<std::size_t>(whole) % segments_.size()];
    return hermite(segment.from, segment.leaving, segment.to, segment.arriving, pieces / piecesEach - whole);
}

ClosedSpline::Place ClosedSpline::at(double distance) const {
    const double along = looped(distance, length());
    const auto end = std::upper_bound(distances_.begin(), distances_.end() - 1, along);
    const auto start = end - 1;
    const double share = *end > *start ? (along - *start) / (*end - *start) : 0;
    const double pieces = static_cast<double>(start - distances_.begin()) + share;

    // Where a curve turns straight back, its velocity is 0. A tiny step forwards still shows the way.
    const Vec3 position = positionAfter(pieces);
    return {position, normalized(positionAfter(pieces + 0.01) - position)};
}

double ClosedSpline::distanceToPoint(std::size_t index) const {
    const auto startsEarlier = [index](const Segment& segment) { return segment.point < index; };
    const auto segment = std::partition_point(segments_.begin(), segments_.end(), startsEarlier);
    return distances_[static_cast<std::size_t>(segment - segments_.begin()) * piecesEach];
}

Matrix facing(Vec3 heading) {
    const Radians pitch(std::atan2(-heading.y, std::hypot(heading.x, heading.z)));
    const Radians yaw(std::atan2(heading.x, heading.z));
    return rotationX(pitch) * rotationY(yaw);
}

}  // namespace mirrorlab
