#include <imgui.h>

#include <algorithm>

#include "app/overlay/hud_cards.hpp"
#include "app/overlay/palette.hpp"
#include "ui/menu_and_help.hpp"

namespace mirrorlab {
namespace {

constexpr std::size_t linesOfAHeading = 2;  // with the space above it

using Column = std::vector<const HelpGroup*>;

/// The groups in their order, in at most that many columns, which are as short as can be.
std::vector<Column> intoColumns(std::size_t mostColumns) {
    for (std::size_t tallest = 1;; ++tallest) {
        std::vector<Column> columns(1);
        std::size_t lines = 0;
        for (const HelpGroup& group : helpGroups()) {
            const std::size_t needed = linesOfAHeading + group.lines.size();
            if (lines > 0 && lines + needed > tallest) {
                columns.emplace_back();
                lines = 0;
            }
            columns.back().push_back(&group);
            lines += needed;
        }
        if (columns.size() <= mostColumns) return columns;
    }
}

float widestIn(const Column& column, std::string HelpLine::*part) {
    float widest = 0;
    for (const HelpGroup* group : column)
        for (const HelpLine& line : group->lines)
            widest = std::max(widest, ImGui::CalcTextSize((line.*part).c_str()).x);
    return widest + ImGui::GetFontSize();
}

float widthOfColumns(const std::vector<Column>& columns) {
    float width = 0;
    for (const Column& column : columns)
        width += widestIn(column, &HelpLine::keys) + widestIn(column, &HelpLine::meaning);
    return width;
}

void showColumn(const Column& column) {
    const float keysWidth = widestIn(column, &HelpLine::keys);
    ImGui::BeginGroup();
    for (const HelpGroup* group : column) {
        if (group != column.front()) ImGui::Dummy({0, 0.6F * ImGui::GetFontSize()});
        ImGui::TextColored(palette::accent, "%s", std::string(group->title).c_str());
        for (const HelpLine& line : group->lines) {
            ImGui::TextColored(palette::code, "%s", line.keys.c_str());
            ImGui::SameLine(keysWidth);
            ImGui::TextUnformatted(line.meaning.c_str());
        }
    }
    ImGui::EndGroup();
}

}  // namespace

void showHelp() {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float em = ImGui::GetFontSize();
    std::size_t count = 4;
    while (count > 1 && widthOfColumns(intoColumns(count)) > window.x - 4 * em) --count;

    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {window.x, window.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em, em});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.4F * em);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em, 0.08F * em});
    ImGui::Begin("help", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    for (const Column& column : intoColumns(count)) {
        showColumn(column);
        ImGui::SameLine();
    }
    ImGui::End();
    ImGui::PopStyleVar(3);
}

}  // namespace mirrorlab
