#include <imgui.h>

#include "app/editor/parts.hpp"
#include "inspect/motion_lines.hpp"
#include "ui/gizmo.hpp"
#include "ui/motion_editing.hpp"

namespace mirrorlab {
namespace {

constexpr ImU32 amber = IM_COL32(255, 210, 90, 255);
constexpr ImU32 shade = IM_COL32(10, 12, 20, 200);

ImVec2 at(Vec2 pixel) { return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)}; }

void drawLight(ImDrawList& list, const Workbench& bench, std::size_t index) {
    const Lens lens = bench.lens();
    const Point3 place = markerOf(bench.scene(), index);
    const auto center = lens.pixelOf(place);
    if (!center) return;
    const auto radius = static_cast<float>(lens.markerRadius());
    const auto stroke = static_cast<float>(lens.desktopScale);
    const Light light = bench.scene().light(index);
    const ImU32 color = bench.session.selectedLight() == index ? amber : IM_COL32(255, 250, 225, 255);
    if (light.spot || !light.source.isPoint()) {
        const Vec3 way = light.spot ? light.spot->axis : -light.source.xyz;
        if (const auto end = lens.pixelOf(place + way * (5 * radius * lens.pixelSizeAt(place))))
            list.AddLine(at(*center), at(*end), color, 2 * stroke);
    }
    list.AddCircleFilled(at(*center), radius, shade);
    list.AddCircleFilled(at(*center), 0.4F * radius, color);
    for (int ray = 0; ray < 8; ++ray) {
        const Vec2 way = Vec2{std::cos(ray * pi / 4), std::sin(ray * pi / 4)} * radius;
        list.AddLine(at(*center + way * 0.55 - Vec2{0.5, 0.5}), at(*center + way * 0.85 - Vec2{0.5, 0.5}), color,
                     stroke);
    }
}

/// The selection's path, with a dot on each point, and a ring where a new one can go.
void drawPath(ImDrawList& list, const Workbench& bench) {
    constexpr ImU32 orange = IM_COL32(255, 150, 50, 255);
    const std::optional<Mover> mover = selectedMover(bench);
    if (!mover || !mover->motion.path) return;
    const Lens lens = bench.lens();
    const auto scale = static_cast<float>(lens.desktopScale);

    std::optional<Vec2> last;
    for (const Point3 point : traceOf(*mover->motion.path, mover->pathToWorld)) {
        const std::optional<Vec2> pixel = lens.pixelOf(point);
        if (last && pixel) list.AddLine(at(*last), at(*pixel), orange, 2 * scale);
        last = pixel;
    }
    for (const PathGrip& grip : pathGrips(bench)) {
        list.AddCircleFilled(at(grip.pixel), (grip.isBetween ? 5.F : 7.F) * scale, shade);
        if (grip.isBetween)
            list.AddCircle(at(grip.pixel), 4 * scale, orange, 0, 1.5F * scale);
        else
            list.AddCircleFilled(at(grip.pixel), 5.5F * scale, orange);
    }
}

void drawHandle(ImDrawList& list, const Handle& handle, bool isHovered, float scale) {
    constexpr std::array colors{IM_COL32(255, 85, 85, 255), IM_COL32(90, 230, 90, 255), IM_COL32(100, 160, 255, 255),
                                IM_COL32_WHITE};
    const ImU32 color = isHovered ? amber : colors[handle.axis];
    std::vector<ImVec2> line;
    line.reserve(handle.line.size());
    for (const Vec2 point : handle.line) line.push_back(at(point));
    // Dear ImGui 1.92.8 takes the flags and the width in either order, and tells them apart by type.
    list.AddPolyline(line.data(), static_cast<int>(line.size()), shade, 0, 5 * scale);
    list.AddPolyline(line.data(), static_cast<int>(line.size()), color, 0, 3 * scale);

    const Vec2 tip = handle.line.back();
    const Vec2 shaft = tip - handle.line.front();
    if (handle.kind == HandleKind::Scale) {
        list.AddRectFilled(at(tip - Vec2{6, 6} * scale), at(tip + Vec2{6, 6} * scale), color);
    } else if (handle.axis == Handle::middle) {
        list.AddCircleFilled(at(tip), 5 * scale, color);
    } else if (handle.kind == HandleKind::Move) {
        const Vec2 way = shaft * (7 * scale / length(shaft));
        const Vec2 across{-way.y, way.x};
        list.AddTriangleFilled(at(tip + way), at(tip - way + across), at(tip - way - across), color);
    }
}

}  // namespace

void drawMarkers(const Workbench& bench, Vec2 pointer) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (std::size_t light = 0; light < bench.scene().lights.size(); ++light) drawLight(list, bench, light);
    drawPath(list, bench);
    const auto hovered = handleAt(bench, pointer);
    for (const Handle& handle : gizmoHandles(bench))
        drawHandle(list, handle, hovered && hovered->axis == handle.axis, static_cast<float>(bench.desktopScale));
}

}  // namespace mirrorlab
