#pragma once

#include "math/bounds.hpp"

namespace mirrorlab {

/// A box that turns with its object. It may be flat, and its matrix may shear it.
struct OrientedBox {
    Bounds bounds;
    Matrix toWorld;
};

/// Boxes that only touch count too. An empty one overlaps nothing.
bool overlap(const OrientedBox& a, const OrientedBox& b);

}  // namespace mirrorlab
