#include "app/overlay/lesson_panel.hpp"

#include <imgui.h>

#include "app/overlay/hud_cards.hpp"
#include "app/overlay/side_panel.hpp"

namespace mirrorlab {

int lessonPanelWidth(const Workbench& bench, int fontSize) { return bench.showsLessonPanel() ? 25 * fontSize : 0; }

Hud showLessonPanel(Hud hud, const Workbench& bench) {
    if (!bench.showsLessonPanel()) return hud;
    beginSidePanel("lesson", bench);
    const float width = ImGui::GetContentRegionAvail().x;
    showContents(hud.tool, width);
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::Spacing();

    // A child window can scroll, if the window is low or the text is large.
    ImGui::BeginChild("code");
    showListing(hud.code, ImGui::GetContentRegionAvail().x);
    ImGui::EndChild();
    ImGui::End();

    hud.tool = {};
    hud.code = {};
    return hud;
}

}  // namespace mirrorlab
