#include "app/editor/panel_context.hpp"

#include <imgui.h>

#include "text/text.hpp"

namespace mirrorlab {

void PanelContext::edit(EditSession::TextEdit change) {
    later([change = std::move(change)](Workbench& workbench) { workbench.session.editInDrag(change); });
}

void PanelContext::run(std::string_view key) {
    later([this, command = commandForKey(key)](Workbench& workbench) { command->run({workbench, host_}); });
}

void PanelContext::commandButton(const char* label, std::string_view key) {
    if (ImGui::Button(label)) run(key);
    showTooltip(commandForKey(key)->labelIn(bench));
}

void showTooltip(std::string_view text) {
    if (!text.empty() && ImGui::IsItemHovered() && !ImGui::IsAnyItemActive())
        ImGui::SetTooltip("%s", std::string(text).c_str());
}

void forRowsInSight(std::size_t count, const std::function<void(std::size_t)>& showRow) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step())
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            ImGui::PushID(row);
            showRow(static_cast<std::size_t>(row));
            ImGui::PopID();
        }
}

bool plainSelectable(const std::string& text, bool isSelected, float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool clicked = ImGui::Selectable("##row", isSelected, 0, {width, 0});
    ImGui::GetWindowDrawList()->AddText(corner, ImGui::GetColorU32(ImGuiCol_Text), printable(text).c_str());
    return clicked;
}

}  // namespace mirrorlab
