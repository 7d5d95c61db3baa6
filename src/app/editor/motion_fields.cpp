#include "app/editor/motion_fields.hpp"

#include <imgui.h>

#include "edit/short_numbers.hpp"
#include "io/scene/motion_reader.hpp"
#include "io/scene/toml_text.hpp"
#include "text/text.hpp"
#include "ui/motion_editing.hpp"

namespace mirrorlab {
namespace {

void setInTable(PanelContext& context, const Address& key, std::string value) {
    context.edit([key, value = std::move(value)](SceneSource& source) { source.set(key, value); });
}

void showKeyframe(PanelContext& context, const Address& keyframe, const Motion& motion) {
    const double time = context.source().numbersAt(keyframe / "time").at(0);
    if (ImGui::SmallButton("x")) context.edit([keyframe](SceneSource& source) { source.remove(keyframe); });
    showTooltip("Delete this keyframe");
    ImGui::SameLine();

    std::string label = fmt::format("{:g} s:", time);
    for (const Entry& entry : context.source().entriesAt(keyframe))
        if (entry.key != "time") label += ' ' + entry.key;
    const bool isNow = std::abs(motion.ownTime(context.bench.objects().seconds()) - time) < 0.005;
    if (plainSelectable(label, isNow))
        context.later([motion, time](Workbench& bench) { goToOwnTime(bench, motion, time); });
}

}  // namespace

void showClock(PanelContext& context) {
    const Workbench& shown = context.bench;
    if (ImGui::Button("|<")) context.later([](Workbench& bench) { bench.stopClockAt(0); });
    showTooltip("Back to the start");
    ImGui::SameLine();
    if (ImGui::Button(shown.settings().animation ? "Pause###clock" : "Play###clock", {3.4F * ImGui::GetFontSize(), 0}))
        context.run("Space");
    ImGui::SameLine();

    // The clock has no end, so the slider shows one span after another.
    constexpr double step = 0.01;
    const double span = spanOfClock(shown);
    double seconds = rounded(shown.objects().seconds(), step) + 0.0;  // adding zero turns -0 into 0
    const double start = span * std::floor(seconds / span);
    const double end = start + span - 0.1;
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderScalar("##time", ImGuiDataType_Double, &seconds, &start, &end, "%.2f s") &&
        std::abs(seconds) < 1e9) {
        const double time = rounded(seconds, ImGui::IsMouseDown(ImGuiMouseButton_Left) ? 0.1 : step);
        context.later([time](Workbench& bench) { goToOwnTime(bench, {}, time); });
    }
    context.isInNumberField |= ImGui::IsItemActive();
    showTooltip("The scene's clock. Ctrl+click to type a time");
}

void clipField(PanelContext& context, const Table& table) {
    const Object& model = context.bench.objects()[context.bench.session.selectedObject()];
    if (!ImGui::BeginCombo("##clip", describeClip(model).c_str(), ImGuiComboFlags_HeightLarge)) return;
    forRowsInSight(model.rig->clips.size(), [&](std::size_t index) {
        const Clip& clip = model.rig->clips[index];
        const std::string label = fmt::format("{}  {}  {:.3g} s", index + 1, printable(clip.name, 40), clip.length);
        if (plainSelectable(label, &clip == model.motion.clip.get()))
            setInTable(context, table.address / "clip", clipAsToml(*model.rig, index));
    });
    ImGui::EndCombo();
}

const Rig* rigOfParent(const PanelContext& context, const Table& table) {
    const std::optional<std::string> name = context.source().textAt(table.address / "parent");
    const ObjectId parent = name ? context.bench.objects().find(*name) : noObject;
    return parent != noObject ? context.bench.objects()[parent].rig.get() : nullptr;
}

void jointField(PanelContext& context, const Table& table) {
    const std::string chosen = context.source().textAt(table.address / "joint").value_or("");
    if (!ImGui::BeginCombo("##joint", printable(chosen).c_str(), ImGuiComboFlags_HeightLarge)) return;
    std::vector<std::string> names;
    for (const bool wantsBones : {true, false})
        for (const Rig::Node& node : rigOfParent(context, table)->nodes)
            if (node.isBone == wantsBones && !node.name.empty()) names.push_back(node.name);

    const ObjectId id = context.bench.session.selectedObject();
    forRowsInSight(names.size(), [&](std::size_t row) {
        if (!plainSelectable(names[row], names[row] == chosen)) return;
        if (id == noObject)
            setInTable(context, table.address / "joint", tomlText(names[row]));
        else
            context.later([id, name = names[row]](Workbench& bench) { putOnJoint(bench, id, name); });
    });
    ImGui::EndCombo();
}

void pathField(PanelContext& context) {
    const bool hasPath = selectedMover(context.bench)->motion.path != nullptr;
    if (ImGui::Button(hasPath ? "+ Point" : "Add a path")) context.later(addPathPoint);
    if (!hasPath) return;
    ImGui::SameLine();
    ImGui::BeginDisabled(!chosenPathPoint(context.bench));
    if (ImGui::Button("Delete the point")) context.run("Shift+Delete");
    ImGui::EndDisabled();
}

void keyframesField(PanelContext& context) {
    const bool isCamera = context.bench.session.selectedCamera().has_value();
    context.commandButton(isCamera ? "Key this view at this time" : "Key this pose at this time", "Ctrl+k");
}

void showKeyframes(PanelContext& context, const Table& table) {
    const Address list = table.address / "keyframes";
    const Motion motion = selectedMover(context.bench)->motion;
    forRowsInSight(context.source().countAt(list), [&](std::size_t row) { showKeyframe(context, list / row, motion); });
}

}  // namespace mirrorlab
