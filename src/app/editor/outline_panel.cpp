#include "app/editor/outline_panel.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "io/scene/scene_keys.hpp"
#include "text/text.hpp"
#include "ui/selecting.hpp"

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
            bench.dialog =
                FileChoice{FileChoice::Kind::Model, [&bench](const fs::path& file) { addModel(bench, file); }};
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
        showTooltip("Ctrl+t takes the next");
    }
    if (bool snaps = context.bench.editor.snaps; ImGui::Checkbox("snap", &snaps))
        context.later([snaps](Workbench& bench) { bench.editor.snaps = snaps; });
    showTooltip("To round positions, 15 degrees and quarters  [Ctrl+g]");
}

const char* kindOf(const Light& light) {
    if (light.spot) return "spot";
    return light.source.isPoint() ? "lamp" : "sun";
}

void showSceneAndLights(PanelContext& context) {
    const Workbench& shown = context.bench;
    if (ImGui::Selectable("Scene, sky and fog", !shown.session.hasSelection()))
        context.later([](Workbench& bench) { selectObject(bench, noObject); });
    for (std::size_t i = 0; i < shown.scene().lights.size(); ++i) {
        const std::string label = fmt::format("Light {}: {}", i + 1, kindOf(shown.scene().lights[i]));
        if (ImGui::Selectable(label.c_str(), shown.session.selectedLight() == i))
            context.later([i](Workbench& bench) { selectLight(bench, i); });
    }
    ImGui::Separator();
}

}  // namespace

void OutlinePanel::show(PanelContext& context) {
    if (title_ != context.bench.status.title) {
        title_ = context.bench.status.title;
        outline_ = {};
        search_.clear();
    }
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

/// Only when the selection is new, so that the user can scroll away from it.
void OutlinePanel::scrollToRowOf(ObjectId id, const std::vector<Outline::Row>& rows) {
    if (id == scrolledTo_) return;
    scrolledTo_ = id;
    const auto row = std::find_if(rows.begin(), rows.end(), [&](const Outline::Row& r) { return r.object == id; });
    if (row == rows.end()) return;

    const float height = ImGui::GetTextLineHeightWithSpacing();
    const float y = ImGui::GetCursorPosY() + height * static_cast<float>(row - rows.begin());
    const bool isInSight = y >= ImGui::GetScrollY() && y + height <= ImGui::GetScrollY() + ImGui::GetWindowHeight();
    if (!isInSight) ImGui::SetScrollY(y - ImGui::GetWindowHeight() / 2);
}

void OutlinePanel::showObjects(PanelContext& context) {
    const std::vector<Outline::Row>& rows = outline_.rowsFor(context.bench.session, search_);
    if (rows.empty() && !search_.empty()) ImGui::TextDisabled("No name holds that");
    scrollToRowOf(context.bench.session.selectedObject(), rows);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step())
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            showRow(context, rows[static_cast<std::size_t>(row)]);
}

void OutlinePanel::showRow(PanelContext& context, const Outline::Row& row) {
    const Object& object = context.bench.objects()[row.object];
    const float left = ImGui::GetFontSize() * 0.8F * static_cast<float>(std::min(row.depth, 10));
    ImGui::PushID(static_cast<int>(row.object));
    if (row.hasChildren) {
        ImGui::SetCursorPosX(left);
        if (ImGui::SmallButton(row.isOpen ? "-" : "+")) outline_.toggleBranch(context.bench.session, row.object);
        ImGui::SameLine();
    }
    ImGui::SetCursorPosX(left + 1.5F * ImGui::GetFontSize());
    if (plainSelectable(object.partName.empty() || !search_.empty() ? object.name : object.partName,
                        row.object == context.bench.session.selectedObject()))
        context.later([id = row.object](Workbench& bench) { selectObject(bench, id); });
    ImGui::PopID();
}

}  // namespace mirrorlab
