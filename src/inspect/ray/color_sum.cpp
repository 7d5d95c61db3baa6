#include "inspect/ray/color_sum.hpp"

#include <cmath>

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
    float left = 1;
    double way = 0;
    for (std::size_t leg = 0; leg + 1 < corners.size(); ++leg) {
        const bool isLast = leg == path.bounces.size();
        const Point3 to = corners[leg + 1];
        way += distance(corners[leg], to);
        Color color = colorSeen(plain, lerp(corners[leg], to, 0.01), to, way / frame.focalLength(), draw);
        if (const std::optional<Fog> fog = frame.fog(); fog && !(isLast && path.ending == RayEnd::Nothing))
            color = mix(fog->color, color, toShare(std::exp(-fog->density * way * depthPerLength)));

        const float reflectivity = isLast ? 0 : path.bounces[leg].reflectivity;
        sum.terms.push_back({left * (1 - reflectivity), color});
        left *= reflectivity;
    }
    return sum;
}

}  // namespace mirrorlab
