#include "app/editor/outline_panel.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "io/scene/scene_keys.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

void buttonRow(PanelContext& context, std::initializer_list<std::pair<const char*, const char*>> buttons) {
    for (const auto& [label, key] : buttons) {
        if (label != buttons.begin()->first) ImGui::SameLine();
        context.commandButton(label, key);
    }
}

void showFileButtons(PanelContext& context) {
    buttonRow(context, {{"New", "Ctrl+n"}, {"Open", "Ctrl+o"}, {"Save", "Ctrl+s"}, {"Save as", "Shift+Ctrl+s"}});
    buttonRow(context, {{"Undo", "Ctrl+z"}, {"Redo", "Ctrl+y"}, {"Pack", "Shift+F9"}, {"Close", "F6"}});
}

void showAddButtons(PanelContext& context) {
    if (ImGui::Button("+ Model"))
        context.later([](Workbench& bench) {
            bench.fileChoice = {FileChoice::Kind::Model, [&bench](const fs::path& file) { addModel(bench, file); }};
        });
    ImGui::SameLine();
    if (ImGui::Button("+ Mirror")) context.later([](Workbench& bench) { addWallMirror(bench); });
    ImGui::SameLine();
    if (ImGui::Button("+ Shape")) ImGui::OpenPopup("shapes");
    if (ImGui::Button("+ Light")) ImGui::OpenPopup("lights");
    ImGui::SameLine();
    buttonRow(context, {{"Duplicate", "Ctrl+d"}, {"Delete", "Shift+Delete"}});

    if (ImGui::BeginPopup("shapes")) {
        for (const std::string_view shape : findKey(objectKeys, "shape")->choices)
            if (ImGui::Selectable(std::string(shape).c_str()))
                context.later([shape](Workbench& bench) { addShape(bench, shape); });
        ImGui::EndPopup();
    }
    if (ImGui::BeginPopup("lights")) {
        for (const auto& [name, kind] :
             {std::pair("lamp", LightKind::Lamp), {"spot", LightKind::Spot}, {"sun", LightKind::Sun}})
            if (ImGui::Selectable(name)) context.later([chosen = kind](Workbench& bench) { addLight(bench, chosen); });
        ImGui::EndPopup();
    }
}

void showHandleChoice(PanelContext& context) {
    for (std::size_t i = 0; i < handleNames.size(); ++i) {
        const auto kind = static_cast<HandleKind>(i);
        if (i > 0) ImGui::SameLine();
        if (ImGui::RadioButton(std::string(handleNames[i]).c_str(), context.bench.editor.handles == kind))
            context.later([kind](Workbench& bench) { bench.editor.handles = kind; });
        explain("Ctrl+t takes the next");
    }
    if (bool snaps = context.bench.editor.snaps; ImGui::Checkbox("snap", &snaps))
        context.later([snaps](Workbench& bench) { bench.editor.snaps = snaps; });
    explain("To round positions, 15 degrees and quarters  [Ctrl+g]");
}

void showSceneAndLights(PanelContext& context) {
    const Workbench& shown = context.bench;
    if (ImGui::Selectable("Scene, sky and fog", shown.selected == noObject && !shown.selectedLight))
        context.later([](Workbench& bench) { bench.select(noObject); });
    for (std::size_t i = 0; i < shown.scene.lights.size(); ++i) {
        const Light& light = shown.scene.lights[i];
        const std::string label = fmt::format("Light {}: {}", i + 1,
                                              light.spot               ? "spot"
                                              : light.source.isPoint() ? "lamp"
                                                                       : "sun");
        if (ImGui::Selectable(label.c_str(), shown.selectedLight == i))
            context.later([i](Workbench& bench) { bench.selectLight(i); });
    }
    ImGui::Separator();
}

}  // namespace

void OutlinePanel::show(PanelContext& context) {
    if (std::exchange(title_, context.bench.title) != context.bench.title) search_.clear();
    showFileButtons(context);
    ImGui::Separator();
    showAddButtons(context);
    ImGui::Separator();
    showHandleChoice(context);
    ImGui::Separator();
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##search", "Search", &search_);
    ImGui::BeginChild("outline");
    if (search_.empty()) showSceneAndLights(context);
    showObjects(context);
    ImGui::EndChild();
}

void OutlinePanel::showObjects(PanelContext& context) {
    const std::vector<Outline::Row>& rows = outline_.rowsFor(context.bench, search_);
    if (rows.empty() && !search_.empty()) ImGui::TextDisabled("No name holds that");
    const float height = ImGui::GetTextLineHeightWithSpacing();
    if (const ObjectId selected = context.bench.selected; std::exchange(revealed_, selected) != selected) {
        const auto row =
            std::find_if(rows.begin(), rows.end(), [&](const Outline::Row& r) { return r.object == selected; });
        const float y = ImGui::GetCursorPosY() + height * static_cast<float>(row - rows.begin());
        if (row != rows.end() &&
            (y < ImGui::GetScrollY() || y + height > ImGui::GetScrollY() + ImGui::GetWindowHeight()))
            ImGui::SetScrollY(y - ImGui::GetWindowHeight() / 2);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), height);
    while (clipper.Step())
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            showRow(context, rows[static_cast<std::size_t>(row)]);
}

void OutlinePanel::showRow(PanelContext& context, const Outline::Row& row) {
    const Object& object = context.bench.scene.objects[row.object];
    const float left = ImGui::GetFontSize() * 0.8F * static_cast<float>(std::min(row.depth, 10));
    ImGui::PushID(static_cast<int>(row.object));
    if (row.hasChildren) {
        ImGui::SetCursorPosX(left);
        if (ImGui::SmallButton(row.isOpen ? "-" : "+")) outline_.switchBranch(object);
        ImGui::SameLine();
    }
    ImGui::SetCursorPosX(left + 1.5F * ImGui::GetFontSize());
    if (plainSelectable(object.partName.empty() || !search_.empty() ? object.name : object.partName,
                        row.object == context.bench.selected))
        context.later([id = row.object](Workbench& bench) { bench.select(id); });
    ImGui::PopID();
}

}  // namespace mirrorlab
