// What a ray's diagram and its rows are both drawn with.
#pragma once

#include <imgui.h>

#include "inspect/ray/ray_diagram.hpp"

namespace mirrorlab {

inline constexpr Color darkInk{0.04F, 0.05F, 0.08F};

inline ImU32 inkOf(Color color, float opacity = 1) { return ImColor(color.r, color.g, color.b, opacity); }
inline ImVec2 toImVec(Vec2 place) { return {static_cast<float>(place.x), static_cast<float>(place.y)}; }

/// A mirror's number, in a disc.
inline void drawBadge(ImDrawList& list, Vec2 middle, const std::string& number) {
    const ImVec2 size = ImGui::CalcTextSize(number.c_str());
    list.AddCircleFilled(toImVec(middle), 0.52F * size.y, inkOf(glassColor));
    list.AddText(toImVec(middle - Vec2{size.x - 1, size.y - 1} * 0.5), inkOf(darkInk), number.c_str());
}

}  // namespace mirrorlab
