#include <imgui.h>

#include "app/editor/key_fields.hpp"
#include "app/editor/parts.hpp"
#include "edit/key_edits.hpp"
#include "edit/object_edits.hpp"
#include "edit/short_numbers.hpp"
#include "io/scene/toml_text.hpp"
#include "text/text.hpp"
#include "ui/motion_editing.hpp"

namespace mirrorlab {
namespace {

std::vector<double> numbersOf(Vec3 v) { return {v.x, v.y, v.z}; }
std::vector<double> numbersOf(Color c) { return numbersOf(allRounded({c.r, c.g, c.b}, 0.001)); }

bool heading(const char* title) { return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen); }

void showKeys(PanelContext& context, const Table& table, Keys keys) {
    for (const Key& key : keys) keyField(context, table, key);
}

/// The keys that people use first are shown, and the rest are folded away. A key that is in the file always shows.
void showFolded(PanelContext& context, const Table& table, const std::vector<const Key*>& keys,
                std::initializer_list<std::string_view> first, const char* more) {
    std::vector<const Key*> rest;
    for (const Key* key : keys) {
        const bool comesFirst = std::find(first.begin(), first.end(), key->name) != first.end();
        if (comesFirst)
            keyField(context, table, *key);
        else if (key->type != Key::Type::Structure && key->type != Key::Type::Parent)
            rest.push_back(key);
    }
    if (rest.empty()) return;
    // Such a key stays below the fold's heading, so that its field does not jump away when it is first set.
    const bool isOpen =
        ImGui::TreeNodeEx(more, ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth);
    for (const Key* key : rest)
        if (isOpen || context.source().has(table.address / key->name)) keyField(context, table, *key);
}

/// An object may not hang on itself, nor on its own descendants.
std::optional<ObjectId> parentField(const PanelContext& context, ObjectId parent, ObjectId self) {
    const Hierarchy& objects = context.bench.objects();
    beginRow(*findKey(objectKeys, "parent"), parent != noObject);
    if (!ImGui::BeginCombo("##parent", parent == noObject ? "" : printable(objects[parent].name).c_str()))
        return std::nullopt;
    std::optional<ObjectId> chosen;
    if (ImGui::Selectable("(none)", parent == noObject)) chosen = noObject;
    forRowsInSight(context.source().countAt(top() / "object"), [&](std::size_t row) {
        const auto id = static_cast<ObjectId>(row);
        ImGui::BeginDisabled(!canBeParentOf(objects, id, self));
        if (plainSelectable(objects[id].name, id == parent)) chosen = id;
        ImGui::EndDisabled();
    });
    ImGui::EndCombo();
    return chosen;
}

/// For a named material, the fields edit its [material.NAME] table. Where the file says nothing, they show the values
/// that are in use, which may come from a model.
void showMaterial(PanelContext& context, const Address& object, const Material* inUse) {
    if (!heading("Material")) return;
    if (const auto name = context.source().textAt(object / "material")) {
        ImGui::TextWrapped("All that wear %s will change.", inQuotes(*name).c_str());
        if (ImGui::Button("Give this one its own copy"))
            context.edit([object](SceneSource& source) { copyNamedMaterial(source, object); });
    }
    Table table{materialOf(context.source(), object)};
    if (inUse != nullptr)
        table.inherited = {{"color", numbersOf(inUse->color)},
                           {"emission", numbersOf(inUse->emission)},
                           {"specular", numbersOf(inUse->specular)},
                           {"opacity", {inUse->opacity}},
                           {"shininess", {inUse->shininess}},
                           {"unlit", {inUse->unlit ? 1.0 : 0.0}},
                           {"shading", {static_cast<double>(inUse->shading)}},
                           {"alpha", {static_cast<double>(inUse->alpha)}}};
    std::vector<const Key*> keys;
    for (const Key& key : materialKeys) keys.push_back(&key);
    showFolded(context, table, keys, {"color", "opacity", "reflectivity", "texture"}, "Gloss, glow, patterns and more");
}

bool isMotionKey(const Key& key) {
    constexpr auto names = std::to_array<std::string_view>(
        {"clip", "in_place", "path", "lap", "turns", "keyframes", "ease", "spin", "swing", "period", "speed", "delay"});
    return std::find(names.begin(), names.end(), key.name) != names.end();
}

/// `rig` is that of the selection's own model, or null.
void showMotion(PanelContext& context, const Table& table, Keys all, const Rig* rig) {
    if (!heading("Motion")) return;
    const auto hasUse = [&](std::string_view name) {
        if (context.source().has(table.address / name)) return true;
        if (name == "clip") return rig != nullptr && !rig->clips.empty();
        const std::string_view needed = keyNeededBy(name);
        return needed.empty() || context.source().has(table.address / needed);
    };
    std::vector<const Key*> keys;
    for (const Key& key : all)
        if (isMotionKey(key) && hasUse(key.name)) keys.push_back(&key);
    showFolded(context, table, keys, {"clip", "in_place", "path", "lap", "turns", "keyframes", "ease"},
               "Its own clock, and more");
}

void showObject(PanelContext& context, ObjectId id) {
    const Hierarchy& objects = context.bench.objects();
    const Table table{addressOf(objects, id)};
    const bool isPart = ownerOf(objects, id) != id;
    const bool isModel = context.source().has(table.address / "model");
    const std::string shape = context.source().textAt(table.address / "shape").value_or("");
    if (heading(isPart ? "Part of a model" : "Object")) {
        beginRow(*findKey(objectKeys, "name"), context.source().has(table.address / "name"));
        if (isPart) {
            ImGui::TextUnformatted(printable(objects[id].partName).c_str());
        } else {
            if (const auto name = textField(context, table.address / "name", objects[id].name))
                context.edit([&objects, id, name = *name](SceneSource& source) { rename(source, objects, id, name); });
            if (const auto parent = parentField(context, objects[id].parent, id))
                context.edit(
                    [&objects, id, parent = *parent](SceneSource& source) { reparent(source, objects, id, parent); });
        }
        std::vector<const Key*> keys;
        for (const Key& key : isPart ? partKeys : objectKeys)
            if (key.name != "name" && !isMotionKey(key) && key.suits(shape) && (key.name != "upright" || isModel))
                keys.push_back(&key);
        showFolded(context, table, keys,
                   {"joint", "size", "radius", "height", "tube", "points", "position", "rotation", "scale"},
                   "Copies and more");
    }
    if (objects[id].mesh || isModel || !shape.empty()) showMaterial(context, table.address, objects[id].material.get());
    showMotion(context, table, isPart ? partKeys : objectKeys, objects[id].rig.get());
}

void showCamera(PanelContext& context, std::size_t index) {
    const SceneCamera& camera = context.bench.scene().cameras[index];
    Table table{addressOfCamera(context.source(), index)};
    table.inherited["position"] = numbersOf(camera.position - origin);
    if (camera.target) table.inherited["look_at"] = numbersOf(*camera.target - origin);
    if (heading("Camera")) {
        if (ImGui::Button("Look through it")) context.later([index](Workbench& bench) { bench.lookThrough(index); });
        ImGui::SameLine();
        context.commandButton("Use this view", "Shift+Home");
        for (const Key& key : cameraKeys)
            if (!isMotionKey(key)) keyField(context, table, key);
        if (const auto parent = parentField(context, camera.parent, noObject))
            context.edit(
                [table, parent = *parent](SceneSource& source) { writeParent(source, table.address, parent); });
    }
    showMotion(context, table, cameraKeys, nullptr);
}

bool keyAppliesTo(const Light& light, const Key& key) {
    if (key.name == "angle" || key.name == "focus") return light.spot.has_value();
    if (key.name == "falloff") return light.source.isPoint();
    return true;
}

void showLight(PanelContext& context, std::size_t index) {
    if (!heading("Light")) return;
    const Light& light = context.bench.scene().lights[index];
    const Table table{top() / "light" / index, writeDefaultLight, {{"color", numbersOf(light.color)}}};
    ImGui::TextWrapped("A dim key is not in the file. A position makes a lamp, and a direction with it a spot.");
    for (const Key& key : lightKeys)
        if (keyAppliesTo(light, key) || context.source().has(table.address / key.name)) keyField(context, table, key);
    if (const auto parent = parentField(context, light.parent, noObject))
        context.edit([table, parent = *parent](SceneSource& source) {
            table.prepare(source);
            writeParent(source, table.address, parent);
        });
}

/// For the sky and the fog, which are on if the file has their table. Switching one on writes its `first` key.
void showOptional(PanelContext& context, const char* title, const Table& table, Keys keys, const Key& first) {
    if (!heading(title)) return;
    bool isOn = context.source().has(table.address);
    if (ImGui::Checkbox(fmt::format("on##{}", title).c_str(), &isOn))
        context.edit([address = table.address, isOn, &first](SceneSource& source) {
            if (!isOn)
                source.remove(address);
            else if (first.type == Key::Type::Number)
                source.set(address / first.name, tomlNumber(first.standard.x));
            else
                source.set(address / first.name, tomlTriple(first.standard));
        });
    if (context.source().has(table.address)) showKeys(context, table, keys);
}

void showScene(PanelContext& context) {
    const Scene& scene = context.bench.scene();
    if (heading("About")) showKeys(context, {top() / "about"}, aboutKeys);
    if (heading("Camera")) {
        context.commandButton("Use this view", "Shift+Home");
        ImGui::SameLine();
        if (ImGui::Button("Add a camera here")) context.later([](Workbench& bench) { addCamera(bench); });
    }
    if (heading("Scene")) showKeys(context, {top()}, sceneKeys);
    showOptional(context, "Sky", {top() / "sky"}, skyKeys, *findKey(skyKeys, "zenith"));
    Table fog{top() / "fog"};
    if (scene.fog) fog.inherited["color"] = numbersOf(scene.fog->color);
    showOptional(context, "Fog", fog, fogKeys, *findKey(fogKeys, "density"));
}

}  // namespace

void showProperties(PanelContext& context) {
    const Selection& selection = context.bench.session.selection();
    if (const auto* light = std::get_if<SelectedLight>(&selection))
        showLight(context, light->index);
    else if (const auto* camera = std::get_if<SelectedCamera>(&selection))
        showCamera(context, camera->index);
    else if (const auto* object = std::get_if<SelectedObject>(&selection))
        showObject(context, object->id);
    else
        showScene(context);
}

}  // namespace mirrorlab
