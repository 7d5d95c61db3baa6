// The rule by which two pictures count as the same, in the self-test, the tests and the benchmark.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "scene/image.hpp"

namespace mirrorlab {

/// Two pictures match if no more than this percentage of their pixels is wrong.
inline constexpr double matchLimit = 0.05;
inline constexpr int channelTolerance = 8;

inline Pixel nearestPixel(const Image& picture, int x, int y) {
    return picture.at(std::clamp(x, 0, picture.width - 1), std::clamp(y, 0, picture.height - 1));
}

/// Whether the pixel is within 8, in every channel, of one of the nine pixels around the same place in the other
/// picture.
inline bool hasLikeNeighbour(const Image& picture, const Image& other, int x, int y) {
    const Pixel a = picture.at(x, y);
    for (const int down : {0, -1, 1})
        for (const int right : {0, -1, 1}) {
            const Pixel b = nearestPixel(other, x + right, y + down);
            if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= channelTolerance)
                return true;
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

/// For an antialiased picture and a truth that is not. A pixel on an edge is a mix of its neighbours, so it is wrong
/// only if one of its channels lies outside the range of the nine pixels around the same place in the truth.
inline double percentWrongIfSmooth(const Image& picture, const Image& truth) {
    if (picture.width != truth.width || picture.height != truth.height) return 100;
    const auto isInRange = [&](int x, int y, std::uint8_t Pixel::*channel) {
        int low = 255;
        int high = 0;
        for (const int down : {-1, 0, 1})
            for (const int right : {-1, 0, 1}) {
                const int value = nearestPixel(truth, x + right, y + down).*channel;
                low = std::min(low, value);
                high = std::max(high, value);
            }
        const int value = picture.at(x, y).*channel;
        return value >= low - channelTolerance && value <= high + channelTolerance;
    };
    double wrong = 0;
    for (int y = 0; y < truth.height; ++y)
        for (int x = 0; x < truth.width; ++x)
            if (!isInRange(x, y, &Pixel::r) || !isInRange(x, y, &Pixel::g) || !isInRange(x, y, &Pixel::b)) ++wrong;
    return 100 * wrong / static_cast<double>(truth.pixels.size());
}

}  // namespace mirrorlab
