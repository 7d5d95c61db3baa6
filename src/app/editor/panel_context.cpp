#include "app/editor/panel_context.hpp"

#include <imgui.h>

#include "text/text.hpp"

namespace mirrorlab {

void PanelContext::commandButton(const char* label, std::string_view key) {
    const Command* command = commandForKey(key);
    if (ImGui::Button(label)) later([this, command](Workbench& workbench) { command->run({workbench, host_}); });
    explain(command->labelIn(bench));
}

void explain(std::string_view meaning) {
    if (!meaning.empty() && ImGui::IsItemHovered() && !ImGui::IsAnyItemActive())
        ImGui::SetTooltip("%s", std::string(meaning).c_str());
}

bool plainSelectable(const std::string& text, bool isSelected) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool clicked = ImGui::Selectable("##row", isSelected);
    ImGui::GetWindowDrawList()->AddText(corner, ImGui::GetColorU32(ImGuiCol_Text), printable(text).c_str());
    return clicked;
}

}  // namespace mirrorlab
