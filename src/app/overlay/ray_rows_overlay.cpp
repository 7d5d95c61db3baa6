#include <imgui.h>

#include <algorithm>

#include "app/overlay/gui.hpp"
#include "app/overlay/palette.hpp"
#include "app/overlay/ray_ink.hpp"
#include "app/overlay/ray_overlay.hpp"

namespace mirrorlab {
namespace {

/// In lines of text.
double heightOfRow(const RayRow& row) { return row.kind == RayRow::Kind::Heading ? 1.9 : 1.3; }

void drawCrosshair(ImDrawList& list, Vec2 place) {
    const float em = ImGui::GetFontSize();
    for (const auto& [color, width] : {std::pair(darkInk, 0.26F * em), {rayColor, 0.12F * em}}) {
        list.AddCircle(toImVec(place), 0.5F * em, inkOf(color), 24, width);
        for (const Vec2 side : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const Vec2 middle = place - Vec2{0.5, 0.5};  // Dear ImGui moves a line by half a pixel
            list.AddLine(toImVec(middle + side * (0.5 * em)), toImVec(middle + side * em), inkOf(color), width);
        }
    }
}

/// `start` is the top left of its text.
void drawRow(ImDrawList& list, const RayRow& row, Vec2 start, double right) {
    const double em = ImGui::GetFontSize();
    if (row.kind == RayRow::Kind::Total)
        list.AddLine(toImVec({start.x, start.y - 0.15 * em}), toImVec({right, start.y - 0.15 * em}),
                     ImColor(palette::dim));
    if (!row.badge.empty()) drawBadge(list, start + Vec2{em / 2, em / 2}, row.badge);
    if (row.patch) {
        const ImVec2 corner = toImVec(start + Vec2{0, 0.05 * em});
        const ImVec2 opposite = toImVec(start + Vec2{em, em});
        list.AddRectFilled(corner, opposite, inkOf(*row.patch), 2);
        list.AddRect(corner, opposite, ImColor(palette::dim), 2);
    }

    ImVec4 color = palette::text;
    if (row.kind == RayRow::Kind::Heading) color = palette::accent;
    if (row.kind == RayRow::Kind::Note) color = palette::quiet;
    const double indent = row.patch || !row.badge.empty() ? 1.4 * em : 0;
    const double remarkLeft = right - ImGui::CalcTextSize(row.remark.c_str()).x;
    list.AddText(toImVec({remarkLeft, start.y}), ImColor(palette::quiet), row.remark.c_str());
    list.PushClipRect(toImVec(start), toImVec({remarkLeft - 0.3 * em, start.y + 2 * em}), true);
    list.AddText(toImVec(start + Vec2{indent, 0}), ImColor(color), row.text.c_str());
    list.PopClipRect();
}

bool rowsFit(const std::vector<RayRow>& rows, Vec2 room) {
    const double em = ImGui::GetFontSize();
    double height = 0.5 * em;
    double width = 0;
    for (const RayRow& row : rows) {
        height += heightOfRow(row) * em;
        width = std::max(width, ImGui::CalcTextSize((row.text + row.remark).c_str()).x + 3.4 * em);
    }
    return height <= room.y && width <= room.x;
}

}  // namespace

Rect showRayRows(const std::vector<RayRow>& rows, const Rect& inset, Vec2 pixel) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const Vec2 corner{static_cast<double>(inset.x), static_cast<double>(inset.y + inset.height)};
    const Vec2 room = Vec2{window.x, window.y} - corner;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    drawCrosshair(list, pixel);
    list.AddRectFilled(toImVec(corner), window, ImColor(palette::panel));
    list.AddLine(toImVec({corner.x - 1, 0}), toImVec({corner.x - 1, window.y}), ImColor(palette::dim));

    Gui::pushTextFont();
    const bool isLarge = rowsFit(rows, room);
    if (!isLarge) ImGui::PopFont();
    const double em = ImGui::GetFontSize();
    double lines = 0.5;
    for (const RayRow& row : rows) lines += heightOfRow(row);
    const double lineHeight = std::min(em, room.y / lines);
    double bottom = corner.y;
    for (const RayRow& row : rows) {
        bottom += heightOfRow(row) * lineHeight;
        drawRow(list, row, {corner.x + 0.7 * em, bottom - 1.15 * lineHeight}, window.x - 0.7 * em);
    }
    if (isLarge) ImGui::PopFont();
    return {inset.x, static_cast<int>(bottom), inset.width, static_cast<int>(window.y - bottom)};
}

}  // namespace mirrorlab
