// A drag gives numbers such as 0.30000000000000004. These functions make them fit to stand in a scene file.
#pragma once

#include "mirrorlab/vector.hpp"

namespace mirrorlab {

/// To the nearest multiple of `step`, and with no more digits than that needs.
double rounded(double number, double step);
Vec3 allRounded(Vec3 numbers, double step);
/// The nearest of 1, 2 and 5 times a power of ten.
double roundSize(double size);
/// A power of ten that is too small to see in a thing of that size.
double fineStepFor(double size);

}  // namespace mirrorlab
