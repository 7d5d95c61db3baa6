#include "plan/shadows/light_face.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mirrorlab {
namespace {

/// The tangent of the half angle of a lamp's widest face.
constexpr double wide = 2;

LightFace lampFace(Point3 lamp, Vec3 forward, Vec3 up, Vec2 reach) {
    return {inverse(fromAxes(cross(forward, up), up, -forward, lamp)),
            true,
            {{-reach.x, -reach.y, 0}, {reach.x, reach.y, infinity}}};
}

/// The nearest of a few fixed directions, so that the texels stay put while the subject moves a little.
Vec3 roughDirection(Vec3 v) {
    const Vec3 steps = normalized(v) * 3;
    return v == Vec3{} ? Vec3{0, -1, 0} : normalized({std::round(steps.x), std::round(steps.y), std::round(steps.z)});
}

}  // namespace

std::vector<LightFace> facesOf(const Light& light, Point3 subject) {
    if (!light.source.isPoint()) {
        const Vec3 back = light.source.xyz;
        const Vec3 right = perpendicularTo(back);
        return {{inverse(fromAxes(right, cross(back, right), back, origin))}};
    }
    const Point3 lamp = light.source.point();
    const Vec3 ahead = light.spot ? light.spot->axis : roughDirection(subject - lamp);
    const Vec3 up = perpendicularTo(ahead);
    const Vec3 right = cross(ahead, up);
    if (light.spot && light.spot->halfAngle.value < 60) {
        const double reach = std::tan(Radians(Degrees{light.spot->halfAngle.value + 5}).value);
        return {lampFace(lamp, ahead, up, {reach, reach})};
    }
    std::vector faces{lampFace(lamp, ahead, up, {wide, wide}), lampFace(lamp, -ahead, up, {wide, wide})};
    for (const Vec3 side : {up, -up, right, -right}) faces.push_back(lampFace(lamp, side, ahead, {1, 1 / wide}));
    return faces;
}

Bounds LightFace::extentOf(const Hull& hull) const {
    Bounds extent;
    bool reachesBehind = false;
    const auto add = [&](std::span<const Point3> points) {
        for (const Point3 point : points) {
            const Point3 p = point * worldToLight;
            const double w = isOfLamp ? -p.z : 1;
            reachesBehind |= w <= 0;
            if (w > 0) extent.add(Point3{p.x / w, p.y / w, -p.z});
        }
    };
    add(hull.points);
    if (extent.empty() || !reachesBehind) return commonRays(extent, rays);

    // What is behind a lamp has no projection, so the hull is cut first.
    extent = {};
    const Frustum region = regionOf(rays);
    const std::vector<Point3>& corners = hull.points;
    if (hull.isBox) {
        for (const auto& [a, b, c, d] : sidesOfBox) add(region.clip({corners[a], corners[b], corners[c], corners[d]}));
        extent.low.z = 0;  // the lamp may be inside
    } else {
        add(region.clip(corners));
    }
    return commonRays(extent, rays);
}

Frustum LightFace::regionOf(const Bounds& extent) const {
    Frustum region;
    for (const auto& [inwards, edge] : {std::pair(Vec3{1, 0, 0}, extent.low.x),
                                        {{-1, 0, 0}, -extent.high.x},
                                        {{0, 1, 0}, extent.low.y},
                                        {{0, -1, 0}, -extent.high.y}}) {
        if (!std::isfinite(edge)) continue;
        const Plane side = isOfLamp ? Plane::through(origin, inwards + Vec3{0, 0, edge}) : Plane{inwards, -edge};
        region.planes.push_back(intoObjectSpace(side, worldToLight));
    }
    return region;
}

ShadowMap LightFace::mapOf(const Bounds& extent, int width, int height) const {
    const Point3 middle = extent.center();
    const Vec3 size = extent.size();
    ShadowMap map{width, height, worldToLight, {}, isOfLamp, {size.x / width, size.y / height}, regionOf(extent)};
    if (isOfLamp) {
        const double farthest = 1.1 * extent.high.z;
        const Matrix shear = fromAxes({1, 0, 0}, {0, 1, 0}, {middle.x, middle.y, 1}, origin);
        map.projection = shear * scaling({2 / size.x, 2 / size.y, 1}) *
                         perspective(Degrees{90}, 1, std::max(0.9 * extent.low.z, 1e-3 * farthest), farthest);
    } else {
        map.worldToLight *= translation({-middle.x, -middle.y, middle.z});
        map.projection = scaling({2 / size.x, 2 / size.y, -2 / (1.1 * size.z + 0.1 * (size.x + size.y))});
    }
    return map;
}

}  // namespace mirrorlab
