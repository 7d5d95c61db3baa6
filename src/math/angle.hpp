#pragma once

#include <numbers>

namespace mirrorlab {

inline constexpr double pi = std::numbers::pi;

struct Degrees {
    double value = 0;

    bool operator==(const Degrees&) const = default;
};

/// What the mathematics takes. Degrees convert by themselves; a bare number does not.
struct Radians {
    double value = 0;

    constexpr Radians() = default;
    constexpr explicit Radians(double radians) : value(radians) {}
    constexpr Radians(Degrees degrees) : value(degrees.value * pi / 180) {}
};

constexpr Radians operator-(Radians angle) { return Radians(-angle.value); }
constexpr Radians operator+(Radians a, Radians b) { return Radians(a.value + b.value); }

}  // namespace mirrorlab
