#pragma once

#include <algorithm>
#include <compare>

namespace mirrorlab {

/// Each channel runs from 0 to 1. There is no gamma conversion anywhere.
struct Color {
    float r = 0, g = 0, b = 0;
    auto operator<=>(const Color&) const = default;
};

inline constexpr Color black{0, 0, 0};
inline constexpr Color white{1, 1, 1};

/// Clamps a value to the range from 0 to 1. NaN becomes 0.
constexpr float toShare(double value) {
    if (value >= 1) return 1;
    return value > 0 ? static_cast<float>(value) : 0;
}
constexpr Color toColor(double r, double g, double b) { return {toShare(r), toShare(g), toShare(b)}; }

constexpr Color operator*(Color a, Color b) { return {a.r * b.r, a.g * b.g, a.b * b.b}; }
constexpr Color operator*(Color c, float factor) { return {c.r * factor, c.g * factor, c.b * factor}; }
constexpr Color operator+(Color a, Color b) { return {a.r + b.r, a.g + b.g, a.b + b.b}; }
constexpr Color mix(Color from, Color to, float share) { return from * (1 - share) + to * share; }

constexpr float brightestOf(Color c) { return std::max({c.r, c.g, c.b}); }
/// The same hue, as bright as it can be. Any grey gives white, and so does black.
constexpr Color hueOf(Color c) {
    const float brightest = brightestOf(c);
    return brightest > 0 ? Color{c.r / brightest, c.g / brightest, c.b / brightest} : white;
}

}  // namespace mirrorlab
