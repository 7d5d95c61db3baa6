#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

/// The precision of a model's file: the coarsest step, of those that exporters round to, of which every coordinate is a
/// multiple. For an OBJ file with four decimals it is 0.0001. It is never finer than a float can hold.
double positionStepOf(std::span<const Vertex> vertices);

}  // namespace mirrorlab
