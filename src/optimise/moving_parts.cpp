#include "optimise/moving_parts.hpp"

#include <algorithm>
#include <cstdlib>

namespace mirrorlab {
namespace {

constexpr int faintChange = 2, edgeChange = 40;

int difference(Pixel a, Pixel b) { return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b); }

/// A rough pixel stands for several exact ones, which an edge may reach from the next.
void markAround(Image& frame, int x, int y) {
    for (int row = std::max(0, y - 1); row < std::min(frame.height, y + 2); ++row)
        for (int column = std::max(0, x - 1); column < std::min(frame.width, x + 2); ++column)
            frame.at(column, row).a = 255;
}

}  // namespace

MovingParts::MovingParts(Image first) : last_(std::move(first)) {
    for (Pixel& pixel : last_.pixels) pixel.a = 0;
}

const Image& MovingParts::cutOut(Image frame) {
    const bool isAlike = frame.width == last_.width && frame.height == last_.height;
    for (int y = 0; y < frame.height; ++y)
        for (int x = 0; x < frame.width; ++x)
            frame.at(x, y).a = last_.at(x * last_.width / frame.width, y * last_.height / frame.height).a;

    rows_ = {frame.height, 0};
    for (int y = 0; y < frame.height; ++y)
        for (int x = 0; x < frame.width; ++x) {
            const int change = isAlike ? difference(frame.at(x, y), last_.at(x, y)) : 0;
            if (change > faintChange) frame.at(x, y).a = 255;
            if (change > edgeChange) markAround(frame, x, y);
            if (frame.at(x, y).a != 0)
                rows_ = {std::min(rows_.first, std::max(0, y - 2)), std::min(frame.height, y + 2)};
        }
    rows_.first = std::min(rows_.first, rows_.second);
    return last_ = std::move(frame);
}

}  // namespace mirrorlab
