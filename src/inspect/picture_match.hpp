// The rule by which two pictures count as the same, in the self-test, the tests and the benchmark.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "scene/image.hpp"

namespace mirrorlab {

/// Two pictures match if no more than this percentage of their pixels is wrong.
inline constexpr double matchLimit = 0.05;

/// Whether the pixel is within 8, in every channel, of one of the nine pixels around the same place in the other
/// picture.
inline bool hasLikeNeighbour(const Image& picture, const Image& other, int x, int y) {
    constexpr int tolerance = 8;
    const Pixel a = picture.at(x, y);
    for (const int down : {0, -1, 1})
        for (const int right : {0, -1, 1}) {
            const Pixel b =
                other.at(std::clamp(x + right, 0, other.width - 1), std::clamp(y + down, 0, other.height - 1));
            if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= tolerance) return true;
        }
    return false;
}

/// A pixel is wrong if, in either picture, it has no like neighbour in the other.
inline double percentWrong(const Image& a, const Image& b) {
    if (a.width != b.width || a.height != b.height) return 100;
    double wrong = 0;
    for (int y = 0; y < a.height; ++y)
        for (int x = 0; x < a.width; ++x)
            if (!hasLikeNeighbour(a, b, x, y) || !hasLikeNeighbour(b, a, x, y)) ++wrong;
    return 100 * wrong / static_cast<double>(a.pixels.size());
}

}  // namespace mirrorlab
