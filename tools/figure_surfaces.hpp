// The two kinds of closed surface that the figure is made of.
#pragma once

#include <functional>

#include "tools/figure.hpp"

namespace mirrorlab::figure {

/// A level ellipse: its height, its radii along x and z, and its centre.
struct Hoop {
    double y, width, depth;
    double x = 0, z = 0;
};

/// Gives a vertex its weights, by where it is at rest.
using Weigher = std::function<Weights(Point3)>;

/// Stretches a surface over hoops, which go from the bottom up on the outside. The first and the last are only
/// points, which close it. `around` is the number of vertices in a hoop.
void addTube(Piece& piece, const std::vector<Hoop>& hoops, std::size_t around, const Weigher& weigher,
             const Matrix& place = {});

/// An ellipsoid that follows one bone.
void addBall(Piece& piece, Vec3 radii, std::size_t around, BoneIndex bone, const Matrix& place);

}  // namespace mirrorlab::figure
