#include "app/editor/editor.hpp"

#include <imgui.h>

#include <cmath>

#include "app/editor/parts.hpp"
#include "app/overlay/side_panel.hpp"

namespace mirrorlab {

int Editor::panelWidth(const Workbench& bench, int fontSize) { return bench.editor.isOpen ? 25 * fontSize : 0; }

void Editor::showPanel(PanelContext& context, Vec2 pointer) {
    context.isInNumberField = false;
    const Workbench& bench = context.bench;
    if (!bench.editor.isOpen) return;
    drawMarkers(bench, pointer);

    const ImGuiWindowFlags whileAsked = beginSidePanel("editor", bench);
    const float height = ImGui::GetIO().DisplaySize.y;
    showToolbar(context);
    ImGui::Separator();
    outline_.show(context, std::round(0.24F * height));
    ImGui::Separator();
    ImGui::BeginChild("properties", {0, 0}, 0, whileAsked | ImGuiWindowFlags_AlwaysVerticalScrollbar);
    showProperties(context);
    ImGui::EndChild();
    ImGui::End();
}

void Editor::showDialog(PanelContext& context) {
    if (const Question* question = context.bench.question())
        showQuestion(context, *question);
    else if (const FileChoice* choice = context.bench.fileChoice())
        chooser_.show(context, *choice, fs::current_path());
}

}  // namespace mirrorlab
