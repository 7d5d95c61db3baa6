#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "app/overlay/gui.hpp"
#include "app/overlay/ray_ink.hpp"
#include "app/overlay/ray_overlay.hpp"

namespace mirrorlab {
namespace {

/// `grown` widens it, for the dark rim that keeps a line clear on any background.
void drawStroke(ImDrawList& list, const RayDiagram::Stroke& stroke, ImU32 ink, float grown) {
    using Style = RayDiagram::Style;
    constexpr int mostDashes = 400;
    const float em = ImGui::GetFontSize();
    const double size = length(stroke.to - stroke.from);
    if (size == 0) return;
    const Vec2 ahead = (stroke.to - stroke.from) * (1 / size);
    const bool isThin = stroke.style == Style::Thin || stroke.style == Style::ThinDashes;
    const float width = (isThin ? 0.07F : 0.15F) * em + grown;
    const auto at = [&](double way) { return toImVec(stroke.from + ahead * std::min(way, size)); };

    if (stroke.style == Style::Dashes || stroke.style == Style::ThinDashes) {
        const double period = (isThin ? 0.5 : 0.9) * em;
        for (int dash = 0; dash < mostDashes && dash * period < size; ++dash)
            list.AddLine(at(dash * period), at((dash + 0.6) * period), ink, width);
        return;
    }
    list.AddLine(at(0), at(size), ink, width);
    if (stroke.style != Style::Arrow || size < 2.5 * em) return;
    const double head = 0.42 * em + grown;
    const Vec2 middle = stroke.from + ahead * std::max(size / 2, size - 10.0 * em) + Vec2{0.5, 0.5};
    const Vec2 aside = Vec2{-ahead.y, ahead.x} * (0.75 * head);
    list.AddTriangleFilled(toImVec(middle + ahead * head), toImVec(middle - ahead * head + aside),
                           toImVec(middle - ahead * head - aside), ink);
}

struct LabelBox {
    Vec2 middle;
    Vec2 half;

    bool meets(const LabelBox& other) const {
        return std::abs(middle.x - other.middle.x) < half.x + other.half.x &&
               std::abs(middle.y - other.middle.y) < half.y + other.half.y;
    }
    bool meets(const RayDiagram::Stroke& stroke) const {
        const Vec2 along = stroke.to - stroke.from;
        const LabelBox around{stroke.from + along * 0.5, {std::abs(along.x) / 2, std::abs(along.y) / 2}};
        const double reach = std::abs(along.y) * half.x + std::abs(along.x) * half.y;
        return meets(around) && std::abs(cross(along, middle - stroke.from)) < reach;
    }
};

/// Tries places round the label's point, and takes the nearest to its own side that covers the least.
LabelBox placeLabel(const RayDiagram::Label& label, Vec2 half, const std::vector<LabelBox>& taken,
                    const RayDiagram& diagram, const Rect& room) {
    const double em = ImGui::GetFontSize();
    LabelBox best{label.place, half};
    double leastCost = infinity;
    for (const double gap : {0.35, 1.0, 1.8, 2.6})
        for (int turn = -7; turn <= 8; ++turn) {
            const double angle = std::atan2(label.side.y, label.side.x) + turn * pi / 8;
            const Vec2 side{std::cos(angle), std::sin(angle)};
            const double toEdge = 1 / std::max(std::abs(side.x) / half.x, std::abs(side.y) / half.y);
            const LabelBox box{label.place + side * (toEdge + gap * em), half};

            double cost = 0.6 * std::abs(turn) + 2 * gap;
            const bool isCutOff = box.middle.x - half.x < room.x || box.middle.x + half.x > room.x + room.width ||
                                  box.middle.y - half.y < room.y || box.middle.y + half.y > room.y + room.height;
            if (isCutOff) cost += 50;
            for (const LabelBox& other : taken) cost += box.meets(other) ? 20 : 0;
            for (const RayDiagram::Box& figure : diagram.figures)
                if (label.color != angleColor && box.meets(LabelBox{figure.middle, figure.half})) cost += 9;
            for (const RayDiagram::Stroke& stroke : diagram.strokes)
                if (box.meets(stroke)) cost += stroke.color == rayColor || stroke.color == white ? 4 : 0.4;
            if (cost >= leastCost) continue;
            leastCost = cost;
            best = box;
        }
    return best;
}

void drawLabels(ImDrawList& list, const RayDiagram& diagram, const Rect& room) {
    const float em = ImGui::GetFontSize();
    std::vector<LabelBox> taken;
    for (const RayDiagram::Dot& dot : diagram.dots) taken.push_back({dot.place, {0.2 * em, 0.2 * em}});
    for (const RayDiagram::Label& label : diagram.labels) {
        const ImVec2 size = ImGui::CalcTextSize(label.text.c_str());
        const Vec2 half = label.isBadge ? Vec2{0.55 * em, 0.55 * em} : Vec2{size.x / 2 + 0.2 * em, size.y / 2};
        const LabelBox box = placeLabel(label, half, taken, diagram, room);
        taken.push_back(box);
        if (label.isBadge) {
            drawBadge(list, box.middle, label.text);
            continue;
        }
        list.AddRectFilled(toImVec(box.middle - half), toImVec(box.middle + half), inkOf(darkInk, 0.75F), 0.25F * em);
        list.AddText(toImVec(box.middle - Vec2{size.x, size.y} * 0.5), inkOf(label.color), label.text.c_str());
    }
}

void drawPatch(ImDrawList& list, const RayDiagram::Patch& patch) {
    std::vector<ImVec2> corners;
    corners.reserve(patch.corners.size());
    for (const Vec2 corner : patch.corners) corners.push_back(toImVec(corner));
    // Its edge has a line of its own, and smoothing would grow spikes on a patch that is seen from the side.
    const ImDrawListFlags flags = list.Flags;
    list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
    list.AddConvexPolyFilled(corners.data(), static_cast<int>(corners.size()), inkOf(patch.color, patch.opacity));
    list.Flags = flags;
}

}  // namespace

void showRayDiagram(const RayDiagram& diagram, const Rect& room) {
    Gui::pushTextFont();
    const float em = ImGui::GetFontSize();
    const ImVec2 corner{static_cast<float>(room.x), static_cast<float>(room.y)};
    const ImVec2 opposite{static_cast<float>(room.x + room.width), static_cast<float>(room.y + room.height)};
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.PushClipRect(corner, opposite);

    for (const RayDiagram::Patch& patch : diagram.patches) drawPatch(list, patch);
    for (const RayDiagram::Stroke& stroke : diagram.strokes) drawStroke(list, stroke, inkOf(darkInk, 0.5F), 0.1F * em);
    for (const RayDiagram::Stroke& stroke : diagram.strokes) drawStroke(list, stroke, inkOf(stroke.color), 0);
    for (const RayDiagram::Dot& dot : diagram.dots) {
        list.AddCircleFilled(toImVec(dot.place), 0.29F * em, inkOf(darkInk, 0.8F));
        list.AddCircleFilled(toImVec(dot.place), 0.21F * em, inkOf(dot.color));
    }
    drawLabels(list, diagram, room);
    list.PopClipRect();
    ImGui::PopFont();
}

}  // namespace mirrorlab
