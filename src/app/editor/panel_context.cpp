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

bool plainSelectable(const std::string& text, bool isSelected) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool clicked = ImGui::Selectable("##row", isSelected);
    ImGui::GetWindowDrawList()->AddText(corner, ImGui::GetColorU32(ImGuiCol_Text), printable(text).c_str());
    return clicked;
}

}  // namespace mirrorlab
