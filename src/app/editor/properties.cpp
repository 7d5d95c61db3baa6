#include "app/editor/properties.hpp"

#include <imgui.h>

#include "app/editor/key_fields.hpp"
#include "edit/key_edits.hpp"
#include "edit/object_edits.hpp"
#include "io/scene/toml_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

std::vector<double> numbersOf(Vec3 v) { return {v.x, v.y, v.z}; }
std::vector<double> numbersOf(Color c) { return numbersOf(allRounded({c.r, c.g, c.b}, 0.001)); }

bool heading(const char* title) { return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen); }

void showKeys(Desk& desk, const Table& table, Keys keys) {
    for (const Key& key : keys) keyField(desk, table, key);
}

/// An object may not hang on itself, nor on its own descendants.
std::optional<ObjectId> parentField(const Desk& desk, ObjectId parent, ObjectId self) {
    const Hierarchy& objects = desk.bench.scene.objects;
    beginRow(*findKey(objectKeys, "parent"), parent != noObject);
    if (!ImGui::BeginCombo("##parent", parent == noObject ? "" : printable(objects[parent].name).c_str()))
        return std::nullopt;
    std::optional<ObjectId> chosen;
    if (ImGui::Selectable("(none)", parent == noObject)) chosen = noObject;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(desk.source().countAt(top() / "object")));
    while (clipper.Step())
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const auto id = static_cast<ObjectId>(row);
            ObjectId ancestor = id;
            while (ancestor != noObject && ancestor != self) ancestor = objects[ancestor].parent;
            ImGui::PushID(row);
            ImGui::BeginDisabled(ancestor != noObject);
            if (plainSelectable(objects[id].name, id == parent)) chosen = id;
            ImGui::EndDisabled();
            ImGui::PopID();
        }
    ImGui::EndCombo();
    return chosen;
}

/// A material that an object names is shown where it is declared, and a model's own where the file says nothing.
void showMaterial(Desk& desk, const Address& wearer, const Material* worn) {
    if (!heading("Material")) return;
    if (const auto name = desk.source().textAt(wearer / "material")) {
        ImGui::TextWrapped("All that wear %s will change.", inQuotes(*name).c_str());
        if (ImGui::Button("Give this one its own copy"))
            desk.edit([wearer](SceneSource& source) { ownMaterial(source, wearer); });
    }
    Table table{materialOf(desk.source(), wearer)};
    if (worn != nullptr)
        table.inherited = {{"color", numbersOf(worn->color)},
                           {"emission", numbersOf(worn->emission)},
                           {"specular", numbersOf(worn->specular)},
                           {"opacity", {worn->opacity}},
                           {"shininess", {worn->shininess}},
                           {"unlit", {worn->unlit ? 1.0 : 0.0}},
                           {"shading", {static_cast<double>(worn->shading)}},
                           {"alpha", {static_cast<double>(worn->alpha)}}};
    showKeys(desk, table, materialKeys);
}

void showObject(Desk& desk, ObjectId id) {
    const Hierarchy& objects = desk.bench.scene.objects;
    const Table table{addressOf(objects, id)};
    const bool isPart = ownerOf(objects, id) != id, isModel = desk.source().has(table.address / "model");
    const std::string shape = desk.source().textAt(table.address / "shape").value_or("");
    if (heading(isPart ? "Part of a model" : "Object")) {
        beginRow(*findKey(objectKeys, "name"), desk.source().has(table.address / "name"));
        if (isPart) {
            ImGui::TextUnformatted(printable(objects[id].partName).c_str());
        } else {
            if (const auto name = textField(desk, table.address / "name", objects[id].name))
                desk.edit([&objects, id, name = *name](SceneSource& source) { rename(source, objects, id, name); });
            if (const auto parent = parentField(desk, objects[id].parent, id))
                desk.edit(
                    [&objects, id, parent = *parent](SceneSource& source) { reparent(source, objects, id, parent); });
        }
        for (const Key& key : isPart ? partKeys : objectKeys)
            if (key.name != "name" && key.suits(shape) && (key.name != "upright" || isModel))
                keyField(desk, table, key);
    }
    if (objects[id].mesh || isModel || !shape.empty()) showMaterial(desk, table.address, objects[id].material.get());
}

void showLight(Desk& desk, std::size_t index) {
    if (!heading("Light")) return;
    const Light& light = desk.bench.scene.lights[index];
    const Table table{top() / "light" / index, spellOutLights, {{"color", numbersOf(light.color)}}};
    ImGui::TextWrapped("A dim key is not in the file. A position makes a lamp, and a direction with it a spot.");
    for (const Key& key : lightKeys) {
        const bool applies = key.name == "angle" || key.name == "focus"
                                 ? light.spot.has_value()
                                 : key.name != "falloff" || light.source.isPoint();
        if (applies || desk.source().has(table.address / key.name)) keyField(desk, table, key);
    }
    if (const auto parent = parentField(desk, light.parent, noObject))
        desk.edit([&objects = desk.bench.scene.objects, table, parent = *parent](SceneSource& source) {
            table.prepare(source);
            writeParent(source, objects, table.address, parent);
        });
}

/// A table whose being there switches something on.
void showOptional(Desk& desk, const char* title, const Table& table, Keys keys, const Key& first) {
    if (!heading(title)) return;
    bool isOn = desk.source().has(table.address);
    if (ImGui::Checkbox(fmt::format("on##{}", title).c_str(), &isOn))
        desk.edit([address = table.address, isOn, &first](SceneSource& source) {
            isOn ? source.set(address / first.name, first.type == Key::Type::Number ? tomlNumber(first.standard.x)
                                                                                    : tomlTriple(first.standard))
                 : source.remove(address);
        });
    if (desk.source().has(table.address)) showKeys(desk, table, keys);
}

void showScene(Desk& desk) {
    const Scene& scene = desk.bench.scene;
    if (heading("About")) showKeys(desk, {top() / "about"}, aboutKeys);
    if (heading("Scene")) showKeys(desk, {top()}, sceneKeys);
    showOptional(desk, "Sky", {top() / "sky"}, skyKeys, *findKey(skyKeys, "zenith"));
    Table fog{top() / "fog"};
    if (scene.fog) fog.inherited["color"] = numbersOf(scene.fog->color);
    showOptional(desk, "Fog", fog, fogKeys, *findKey(fogKeys, "density"));
    if (heading("Camera")) desk.commandButton("Use this view", "Shift+Home");
}

}  // namespace

void showProperties(Desk& desk) {
    if (desk.bench.selectedLight)
        showLight(desk, *desk.bench.selectedLight);
    else if (desk.bench.selected != noObject)
        showObject(desk, desk.bench.selected);
    else
        showScene(desk);
}

}  // namespace mirrorlab
