#include "inspect/ray/color_sum.hpp"

#include <cmath>

#include "cull/ray_cast.hpp"

namespace mirrorlab {
namespace {

/// The colour that is seen from one point towards another, in a pixel that is `pixelSize` wide there.
Color colorSeen(Frame frame, Point3 from, Point3 to, double pixelSize, const DrawPicture& draw) {
    constexpr int side = 3;
    if (from == to) return black;
    const Degrees fov{2 * std::atan(side * pixelSize / 2 / distance(from, to)) * 180 / pi};
    frame.camera = lookAt(from, to, {0, 1, 0}, fov);
    frame.viewport.width = side;
    frame.viewport.height = side;
    frame.settings.mask = Mask::Off;
    return toColor(draw(planFrame(frame)).at(side / 2, side / 2));
}

/// The evenly see-through surfaces on one leg, from near to far.
std::vector<RayHit> panesBetween(Point3 from, Point3 to, const Hierarchy& objects) {
    constexpr std::size_t mostPanes = 8;
    const auto isPane = [&](ObjectId id) {
        const Material& material = *objects[id].material;
        return material.opacity > 0 && material.opacity < 1 && !material.uses(Alpha::Blend);
    };
    std::vector<RayHit> panes;
    while (panes.size() < mostPanes) {
        const std::optional<RayHit> hit = castRay(objects, {from, to - from}, isPane);
        if (!hit || distance(from, hit->point) > 0.999 * distance(from, to)) break;
        panes.push_back(*hit);
        from = lerp(hit->point, to, 0.001);
    }
    return panes;
}

}  // namespace

Color ColorSum::total() const {
    Color sum = black;
    for (const ColorTerm& term : terms) sum = sum + term.color * term.share;
    return sum;
}

ColorSum colorSumOf(const RayPath& path, const Frame& frame, const DrawPicture& draw) {
    const std::vector<Point3> corners = path.corners();
    const double firstLeg = distance(corners[0], corners[1]);
    const double depthPerLength = dot(normalized(corners[1] - corners[0]), frame.camera.forward());
    ColorSum sum{{}, colorSeen(frame, corners[0], corners[1], firstLeg / frame.focalLength(), draw)};

    // With no bounce, each mirror shows its own surface. The fog is added here, for it counts the whole way.
    Frame plain = frame;
    plain.settings.bounces = 0;
    plain.settings.fog = false;
    const auto fogged = [&](Color color, double way) {
        const std::optional<Fog> fog = frame.fog();
        return fog ? mix(fog->color, color, toShare(std::exp(-fog->density * way * depthPerLength))) : color;
    };

    float left = 1;  // the share that the terms so far have not taken
    double way = 0;
    for (std::size_t leg = 0; leg + 1 < corners.size(); ++leg) {
        const Point3 from = corners[leg];
        const Point3 to = corners[leg + 1];
        const double pixelSize = (way + distance(from, to)) / frame.focalLength();
        Color color = colorSeen(plain, lerp(from, to, 0.01), to, pixelSize, draw);

        // A pane's own colour is what is left of the colour before it, once the colour behind it is taken away.
        for (const RayHit& pane : panesBetween(lerp(from, to, 0.01), to, frame.objects())) {
            const float opacity = frame.objects()[pane.object].material->opacity;
            const Color behind = colorSeen(plain, lerp(pane.point, to, 0.001), to, pixelSize, draw);
            const Color own = mix(behind, color, 1 / opacity);
            sum.terms.push_back({left * opacity, fogged(own, way + distance(from, pane.point)), pane.object});
            left *= 1 - opacity;
            color = behind;
        }

        way += distance(from, to);
        if (leg == path.bounces.size()) {
            sum.terms.push_back({left, path.ending == RayEnd::Nothing ? color : fogged(color, way)});
        } else {
            const Bounce& bounce = path.bounces[leg];
            sum.terms.push_back({left * (1 - bounce.reflectivity), fogged(color, way), bounce.mirror});
            left *= bounce.reflectivity;
        }
    }
    return sum;
}

}  // namespace mirrorlab
