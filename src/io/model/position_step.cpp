#include "io/model/position_step.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace mirrorlab {

double positionStepOf(std::span<const Vertex> vertices) {
    const Bounds bounds = boundsOf(vertices);
    if (bounds.empty() || !isFinite(bounds.size())) return 0;
    const double floatStep = std::numeric_limits<float>::epsilon() * bounds.farthestFrom(origin);

    const auto fitsAll = [&](double step) {
        const auto isMultiple = [&](double value) { return std::abs(std::remainder(value, step)) <= 2 * floatStep; };
        return std::all_of(vertices.begin(), vertices.end(), [&](const Vertex& vertex) {
            const Vec3 place = toPoint(vertex.position) - bounds.low;
            return isMultiple(place.x) && isMultiple(place.y) && isMultiple(place.z);
        });
    };
    double coarsest = floatStep;
    const auto consider = [&](double step) {
        if (step > std::max(coarsest, 8 * floatStep) && fitsAll(step)) coarsest = step;
    };

    // A text file has some number of decimals.
    for (int decimals = 0; decimals <= 6; ++decimals) consider(std::pow(10.0, -decimals));

    // A quantised file has some number of bits, for the range from 0 to 1, or for the mesh's longest side.
    const double longestSide = std::max({bounds.size().x, bounds.size().y, bounds.size().z});
    for (int bits = 7; bits <= 16; ++bits) {
        const double steps = std::exp2(bits) - 1;
        consider(1 / steps);
        consider(longestSide / steps);
    }
    return coarsest;
}

}  // namespace mirrorlab
