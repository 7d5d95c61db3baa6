#pragma once

#include <cmath>
#include <optional>

#include "scene/object.hpp"

namespace mirrorlab {

/// What every OpenGL promises.
inline constexpr std::size_t maxLights = 8;

/// A cone of light with a hard edge.
struct Spot {
    Vec3 axis;  // of unit length
    Degrees halfAngle{30};
    double focus = 0;  // the power of the cosine from the axis

    bool operator==(const Spot&) const = default;
};

/// A sun if its source is a direction; otherwise a lamp, which may be a spot.
struct Light {
    Source source;
    Color color = white;
    bool castsShadows = true;
    std::optional<Spot> spot{};
    double falloff = infinity;  // the distance at half brightness
    ObjectId parent = noObject;

    bool operator==(const Light&) const = default;

    /// The share of its colour that reaches a point, shadows aside.
    double strengthAt(Point3 p) const {
        if (!source.isPoint()) return 1;
        const Vec3 ray = p - source.point();
        const double fade = 1 / (1 + dot(ray, ray) / (falloff * falloff));
        if (!spot) return fade;
        const double cosine = dot(normalized(ray), spot->axis);
        return cosine < std::cos(Radians(spot->halfAngle).value) ? 0 : fade * std::pow(cosine, spot->focus);
    }
};

inline Light operator*(Light light, const Matrix& m) {
    light.source = light.source.isPoint() ? light.source * m : Source::towards(light.source.xyz * m);
    if (light.spot) light.spot->axis = normalized(light.spot->axis * m);
    return light;
}

}  // namespace mirrorlab
