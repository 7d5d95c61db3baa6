// GL computes in single precision, so two surfaces in one plane get slightly different depths, and flicker through each
// other. That is z-fighting. These functions say how large the error can be.
#pragma once

#include "scene/frame.hpp"

namespace mirrorlab {

/// GL can place a corner up to this far from the eye without moving the nearest part of its surface visibly.
double preciseReach(const Frame& frame, const Mesh& mesh, const Matrix& meshToWorld, Point3 eye);

/// How far from its true plane GL may draw a flat object, or a larger one that it lies on, when seen from `eye`.
/// It grows with their coordinates, so it suits a scene of any size.
double planeTolerance(const Frame& frame, ObjectId flat, Point3 eye);

/// A mirror that lies on a table would z-fight with it. So the mirror and its clip plane are raised by this tiny
/// amount, just more than GL's rounding error there. Raising opens a gap where things stand on the mirror, so a mirror
/// that lies on nothing is raised by no more than a fraction of a pixel.
double mirrorLift(const Frame& frame, ObjectId mirror, Point3 eye);

/// Whether no part of the object stands in front of the plane.
bool liesBehind(const Hierarchy& objects, ObjectId id, const Plane& plane);

/// Whether an object with these bounds lies in the plane, or reaches behind it.
bool reachesBehind(const Bounds& bounds, const Plane& plane, double tolerance);

}  // namespace mirrorlab
