#include "app/overlay/menu_imitation.hpp"

#include <imgui.h>

#include <algorithm>

#include "app/overlay/gui.hpp"
#include "app/overlay/palette.hpp"
#include "ui/menu_and_help.hpp"

namespace mirrorlab {
namespace {

/// Returns the top right corner of the entry that is lit.
Vec2 showEntries(const char* name, const std::vector<std::string>& entries, const std::string& lit, Vec2 corner) {
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_AlwaysAutoResize);
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetWindowPos({std::min(static_cast<float>(corner.x), window.x - ImGui::GetWindowWidth()),
                         std::min(static_cast<float>(corner.y), window.y - ImGui::GetWindowHeight())});
    Vec2 end = corner;
    for (const std::string& entry : entries) {
        if (entry == lit) end = {ImGui::GetWindowPos().x + ImGui::GetWindowWidth(), ImGui::GetCursorScreenPos().y};
        ImGui::TextColored(entry == lit ? palette::accent : palette::quiet, "%s", entry.c_str());
    }
    ImGui::End();
    return end;
}

}  // namespace

MenuImitation::MenuImitation(const Workbench& bench, const Command& picked, Vec2 corner)
    : pickedLabel_(picked.labelIn(bench)), pickedSubmenu_(picked.group + "  >"), corner_(corner) {
    for (const Command* command : menuLayout().topLevel) top_.push_back(command->labelIn(bench));
    for (const Submenu& submenu : menuLayout().submenus) {
        top_.push_back(std::string(submenu.title) + "  >");
        if (submenu.title != picked.group) continue;
        for (const Command* command : submenu.commands) below_.push_back(command->labelIn(bench));
    }
    for (std::size_t i = 0; bench.game != nullptr && i < bench.game->menu().size(); ++i)
        top_.push_back(commandOfGame(*bench.game, i).labelIn(bench));
}

Vec2 MenuImitation::show() const {
    Gui::pushTextFont();
    Vec2 end = showEntries("menu", top_, below_.empty() ? pickedLabel_ : pickedSubmenu_, corner_);
    if (!below_.empty()) end = showEntries("submenu", below_, pickedLabel_, end);
    ImGui::PopFont();
    return end + Vec2{-12, 8};
}

}  // namespace mirrorlab
