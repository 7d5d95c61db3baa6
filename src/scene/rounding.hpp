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

/// By how many steps an object is drawn nearer to the eye than it is, so that it shows over what it lies on: see
/// layers.hpp. A step is just more than GL's rounding, both in the depth buffer and in the place of a corner.
int stepsNearer(const Frame& frame, ObjectId id, Point3 eye);

/// Those steps as a move in the world. Lifting a mirror opens a gap where things stand on it, so a mirror that lies on
/// nothing is lifted by no more than a fraction of a pixel.
Vec3 liftOf(const Frame& frame, ObjectId id, Point3 eye);

/// Whether no part of the object stands in front of the plane.
bool liesBehind(const Hierarchy& objects, ObjectId id, const Plane& plane);

/// Whether an object with these bounds lies in the plane, or reaches behind it.
bool reachesBehind(const Bounds& bounds, const Plane& plane, double tolerance);

}  // namespace mirrorlab
