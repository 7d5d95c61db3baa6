#pragma once

#include <numbers>

namespace mirrorlab {

inline constexpr double pi = std::numbers::pi;

struct Degrees {
    double value = 0;

    bool operator==(const Degrees&) const = default;
};

/// The mathematics takes its angles in radians. `Degrees` convert automatically. A bare number does not, so that the
/// compiler catches an angle with no unit.
struct Radians {
    double value = 0;

    constexpr Radians() = default;
    constexpr explicit Radians(double radians) : value(radians) {}
    constexpr Radians(Degrees degrees) : value(degrees.value * pi / 180) {}
};

constexpr Radians operator-(Radians angle) { return Radians(-angle.value); }
constexpr Radians operator+(Radians a, Radians b) { return Radians(a.value + b.value); }

}  // namespace mirrorlab
