#include "app/editor/editor.hpp"

#include <imgui.h>

#include <cmath>

#include "app/editor/markers.hpp"
#include "app/editor/properties.hpp"

namespace mirrorlab {
namespace {

void beginPanel(const char* name, float left, float width, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos({left, 0});
    ImGui::SetNextWindowSize({width, ImGui::GetIO().DisplaySize.y});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
}

}  // namespace

Editor::Edges Editor::showPanels(PanelContext& context, Vec2 pointer) {
    context.isInNumberField = false;
    const Workbench& bench = context.bench;
    if (!bench.editor.isOpen) return {};

    const Edges edges{std::round(15 * ImGui::GetFontSize()), std::round(22 * ImGui::GetFontSize())};
    const ImGuiWindowFlags whileAsked = bench.hasDialog() ? ImGuiWindowFlags_NoInputs : 0;
    drawMarkers(bench, pointer);

    beginPanel("outline", 0, edges.left, whileAsked);
    outline_.show(context);
    ImGui::End();

    beginPanel("properties", ImGui::GetIO().DisplaySize.x - edges.right, edges.right,
               whileAsked | ImGuiWindowFlags_AlwaysVerticalScrollbar);
    showProperties(context);
    ImGui::End();
    return edges;
}

void Editor::showDialog(PanelContext& context) {
    if (const Question* question = context.bench.question())
        showQuestion(context, *question);
    else if (const FileChoice* choice = context.bench.fileChoice())
        chooser_.show(context, *choice, fs::current_path());
}

}  // namespace mirrorlab
