// The manual leaves two things open: how a texture is filtered, and when too bright a colour is cut down to white.
// So the judge does not give one right colour, but a range of them.
#pragma once

#include <algorithm>

#include "scene/color.hpp"

namespace mirrorlab::judge {

/// All the colours between two, channel by channel. Mostly the two are the same.
struct ColorRange {
    Color low;
    Color high;

    ColorRange() = default;
    ColorRange(Color exact) : low(exact), high(exact) {}
    ColorRange(Color darkest, Color brightest) : low(darkest), high(brightest) {}
};

inline Color darker(Color a, Color b) { return {std::min(a.r, b.r), std::min(a.g, b.g), std::min(a.b, b.b)}; }
inline Color brighter(Color a, Color b) { return {std::max(a.r, b.r), std::max(a.g, b.g), std::max(a.b, b.b)}; }

/// The smallest range that holds both.
inline ColorRange joined(ColorRange a, ColorRange b) { return {darker(a.low, b.low), brighter(a.high, b.high)}; }

// No colour is negative, so the darkest inputs give the darkest result.
inline ColorRange operator+(ColorRange a, ColorRange b) { return {a.low + b.low, a.high + b.high}; }
inline ColorRange operator*(ColorRange a, ColorRange b) { return {a.low * b.low, a.high * b.high}; }

inline ColorRange blend(ColorRange from, ColorRange to, double share) {
    return {mix(from.low, to.low, toShare(share)), mix(from.high, to.high, toShare(share))};
}

/// GL cuts a colour that is brighter than white down to white. It may do so at once, or only when the last light has
/// been added to the picture.
inline ColorRange perhapsClamped(ColorRange range) { return {darker(range.low, white), range.high}; }

}  // namespace mirrorlab::judge
