#pragma once

#include <cmath>
#include <optional>

#include "scene/object.hpp"

namespace mirrorlab {

/// Every OpenGL has at least this many lights.
inline constexpr std::size_t maxLights = 8;

/// A cone of light with a hard edge.
struct Spot {
    Vec3 axis;  // of unit length
    Degrees halfAngle{30};
    double focus = 0;  // GL_SPOT_EXPONENT: the higher, the faster the light fades away from the axis

    bool operator==(const Spot&) const = default;
};

/// A light whose source is a direction is a sun. One whose source is a point is a lamp, and a lamp may be a spot.
struct Light {
    Source source;
    Color color = white;
    bool castsShadows = true;
    std::optional<Spot> spot{};
    double falloff = infinity;  // the distance at half brightness
    ObjectId parent = noObject;
    std::string name{};

    bool operator==(const Light&) const = default;

    /// How much of the light reaches a point, from 0 to 1, if nothing is in the way.
    double strengthAt(Point3 p) const {
        if (!source.isPoint()) return 1;
        const Vec3 ray = p - source.point();
        const double fade = 1 / (1 + dot(ray, ray) / (falloff * falloff));
        if (!spot) return fade;
        const double cosine = dot(normalized(ray), spot->axis);
        const bool isOutsideCone = cosine < std::cos(Radians(spot->halfAngle).value);
        return isOutsideCone ? 0 : fade * std::pow(cosine, spot->focus);
    }
};

inline Light operator*(Light light, const Matrix& m) {
    light.source = light.source.isPoint() ? light.source * m : Source::towards(light.source.xyz * m);
    if (light.spot) light.spot->axis = normalized(light.spot->axis * m);
    return light;
}

}  // namespace mirrorlab
