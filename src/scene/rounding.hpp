// GL computes in single precision, so surfaces that lie in one plane never quite agree on where it is.
#pragma once

#include "scene/frame.hpp"

namespace mirrorlab {

/// GL can place a corner up to this far from the eye without moving the nearest part of its surface visibly.
double preciseReach(const Frame& frame, const Mesh& mesh, const Matrix& meshToWorld, Point3 eye);

/// How far from its true plane GL may draw a flat object, or a larger one that it lies on, when seen from `eye`.
/// It grows with their coordinates, so it suits a scene of any size.
double planeTolerance(const Frame& frame, ObjectId flat, Point3 eye);

/// How far to raise a mirror and its clip plane, so that it wins over what it lies on. That opens a gap where things
/// stand on it, so one that lies on nothing is raised by no more than a fraction of a pixel.
double mirrorLift(const Frame& frame, ObjectId mirror, Point3 eye);

/// Whether no part of the object stands in front of the plane.
bool liesBehind(const Hierarchy& objects, ObjectId id, const Plane& plane);

/// Whether an object with these bounds lies in the plane, or reaches behind it.
bool reachesBehind(const Bounds& bounds, const Plane& plane, double tolerance);

}  // namespace mirrorlab
