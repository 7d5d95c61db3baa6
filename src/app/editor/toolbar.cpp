#include <imgui.h>

#include <string>
#include <utility>

#include "app/editor/motion_fields.hpp"
#include "app/editor/parts.hpp"
#include "io/scene/scene_keys.hpp"

namespace mirrorlab {
namespace {

void buttonRow(PanelContext& context, std::initializer_list<std::pair<const char*, const char*>> buttons) {
    for (const auto& [label, key] : buttons) {
        if (label != buttons.begin()->first) ImGui::SameLine();
        context.commandButton(label, key);
    }
}

void showFileButtons(PanelContext& context) {
    if (ImGui::Button("New")) ImGui::OpenPopup("new");
    if (ImGui::BeginPopup("new")) {
        if (ImGui::Selectable("An empty floor")) context.run("Ctrl+n");
        if (ImGui::Selectable("A furnished room")) context.run("Shift+Ctrl+n");
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    buttonRow(
        context,
        {{"Open", "Ctrl+o"}, {"Save", "Ctrl+s"}, {"Save as", "Shift+Ctrl+s"}, {"Pack", "Shift+F9"}, {"Close", "F6"}});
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
    ImGui::SameLine();
    if (ImGui::Button("+ Light")) ImGui::OpenPopup("lights");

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
    ImGui::SameLine();
    if (bool snaps = context.bench.editor.snaps; ImGui::Checkbox("snap", &snaps))
        context.later([snaps](Workbench& bench) { bench.editor.snaps = snaps; });
    showTooltip("To round positions, 15 degrees and quarters  [Ctrl+g]");
}

}  // namespace

void showToolbar(PanelContext& context) {
    showFileButtons(context);
    showAddButtons(context);
    buttonRow(context, {{"Duplicate", "Ctrl+d"},
                        {"Delete", "Shift+Delete"},
                        {"Group", "Shift+Ctrl+g"},
                        {"Drop", "End"},
                        {"Look at", "Ctrl+f"}});
    showHandleChoice(context);
    showClock(context);
}

}  // namespace mirrorlab
