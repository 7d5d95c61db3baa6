#include <algorithm>
#include <cmath>

#include "inspect/ray/ray_diagram.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

void addCloseUp(RayDiagram& diagram, Degrees angle, std::size_t number, Vec2 point, double size) {
    using Style = RayDiagram::Style;
    constexpr int pieces = 16;
    const auto at = [&](double fromNormal, double reach) {
        return point + Vec2{std::sin(fromNormal), -std::cos(fromNormal)} * (reach * size);
    };
    const Vec2 left = point - Vec2{size, 0};
    const Vec2 right = point + Vec2{size, 0};
    const Vec2 glass{0, 0.1 * size};
    diagram.patches.push_back({{left, right, right + glass, left + glass}, glassColor, 0.3F});
    diagram.strokes.push_back({left, right, glassColor, Style::Thin});

    const double radians = Radians(angle).value;
    for (const double side : {-radians, radians}) {
        std::vector<Vec2> sector{point, at(0, 0.38)};
        for (int piece = 1; piece <= pieces; ++piece) {
            const Vec2 next = at(side * piece / pieces, 0.38);
            diagram.strokes.push_back({sector.back(), next, angleColor, Style::Thin});
            sector.push_back(next);
        }
        diagram.patches.push_back({sector, angleColor, 0.3F});
        const Vec2 middle = at(side / 2, 0.45);
        diagram.labels.push_back({middle, middle - point, fmt::format("{:.0f}\u00B0", angle.value), angleColor});
    }
    diagram.strokes.push_back({point, at(0, 1), white, Style::Thin});
    diagram.strokes.push_back({at(-radians, 1), point, rayColor, Style::Arrow});
    diagram.strokes.push_back({point, at(radians, 1), rayColor, Style::Arrow});
    diagram.labels.push_back({point, {0, 1}, std::to_string(number), glassColor, true});
}

}  // namespace

RayDiagram closeUpsOf(const RayPath& path, const Rect& room) {
    const std::size_t count = std::min<std::size_t>(path.bounces.size(), 3);
    RayDiagram diagram;
    for (std::size_t i = 0; i < count; ++i) {
        const double width = room.width / static_cast<double>(count);
        const double size = std::min(0.44 * width, 0.62 * room.height);
        const Vec2 point{room.x + (static_cast<double>(i) + 0.5) * width, room.y + 0.4 * room.height + size / 2};
        addCloseUp(diagram, path.bounceInOrder(i).angle, i + 1, point, size);
    }
    return diagram;
}

}  // namespace mirrorlab
