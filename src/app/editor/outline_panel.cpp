#include "app/editor/outline_panel.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "edit/object_edits.hpp"
#include "text/text.hpp"
#include "ui/selecting.hpp"

namespace mirrorlab {
namespace {

constexpr const char* draggedObject = "object";

/// Lets an object be dropped onto the item before, which then carries it.
void acceptChild(PanelContext& context, ObjectId parent) {
    const ImGuiPayload* payload = ImGui::GetDragDropPayload();
    if (payload == nullptr || !payload->IsDataType(draggedObject)) return;
    const ObjectId id = *static_cast<const ObjectId*>(payload->Data);
    const Hierarchy& objects = context.bench.objects();
    if (id >= objects.size() || !canBeParentOf(objects, parent, id) || !ImGui::BeginDragDropTarget()) return;
    if (ImGui::AcceptDragDropPayload(draggedObject) != nullptr)
        context.later([id, parent](Workbench& bench) { giveParent(bench, id, parent); });
    ImGui::EndDragDropTarget();
}

void offerAsChild(const Hierarchy& objects, ObjectId id) {
    if (ownerOf(objects, id) != id || !ImGui::BeginDragDropSource()) return;
    ImGui::SetDragDropPayload(draggedObject, &id, sizeof id);
    ImGui::TextUnformatted(("Drop " + printable(objects[id].name, 30) + " on its new parent").c_str());
    ImGui::EndDragDropSource();
}

const char* kindOf(const Light& light) {
    if (light.spot) return "spot";
    return light.source.isPoint() ? "lamp" : "sun";
}

void showSceneRows(PanelContext& context) {
    const Workbench& shown = context.bench;
    if (ImGui::Selectable("Scene, sky and fog", !shown.session.hasSelection()))
        context.later([](Workbench& bench) { selectObject(bench, noObject); });
    acceptChild(context, noObject);
    for (std::size_t i = 0; i < shown.scene().lights.size(); ++i) {
        const Light& light = shown.scene().lights[i];
        const std::string label = fmt::format("Light {}: {}", i + 1, light.name.empty() ? kindOf(light) : light.name);
        ImGui::PushID(&light);
        if (plainSelectable(label, shown.session.selectedLight() == i))
            context.later([i](Workbench& bench) { selectLight(bench, i); });
        ImGui::PopID();
    }
    for (std::size_t i = 0; i < shown.scene().cameras.size(); ++i) {
        const SceneCamera& camera = shown.scene().cameras[i];
        const std::string label = fmt::format("Camera {}{}{}", i + 1, camera.name.empty() ? "" : ": ", camera.name);
        ImGui::PushID(&camera);
        if (plainSelectable(label, shown.session.selectedCamera() == i))
            context.later([i](Workbench& bench) { bench.session.selectCamera(i); });
        ImGui::PopID();
    }
    ImGui::Separator();
}

}  // namespace

void OutlinePanel::show(PanelContext& context, float height) {
    if (title_ != context.bench.status.title) {
        title_ = context.bench.status.title;
        outline_ = {};
        search_.clear();
    }
    context.commandButton("Undo", "Ctrl+z");
    ImGui::SameLine();
    context.commandButton("Redo", "Ctrl+y");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##search", "Search", &search_);
    ImGui::BeginChild("outline", {0, height}, 0, context.bench.hasDialog() ? ImGuiWindowFlags_NoInputs : 0);
    if (search_.empty()) showSceneRows(context);
    showObjects(context);
    ImGui::EndChild();
}

/// Only when the selection is new or has moved, so that the user can scroll away from it.
void OutlinePanel::scrollToRowOf(ObjectId id, const std::vector<Outline::Row>& rows) {
    const auto row = std::find_if(rows.begin(), rows.end(), [&](const Outline::Row& r) { return r.object == id; });
    const std::pair place(id, row - rows.begin());
    const bool isNew = place != scrolledTo_;
    scrolledTo_ = place;
    if (!isNew || row == rows.end()) return;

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
    offerAsChild(context.bench.objects(), row.object);
    acceptChild(context, row.object);
    ImGui::PopID();
}

}  // namespace mirrorlab
