#include "ui/workbench.hpp"

#include "cull/ray_cast.hpp"
#include "edit/object_edits.hpp"
#include "inspect/lesson.hpp"
#include "optimise/optimise.hpp"
#include "ui/editing.hpp"

namespace mirrorlab {

void Workbench::show(Scene next) {
    ObjectId namesake = noObject;
    for (ObjectId id = 0; selected != noObject && namesake == noObject && id < next.objects.size(); ++id)
        if (next.objects[id].name == scene.objects[selected].name) namesake = id;
    selected = authorOf(next.objects, namesake);
    if (selectedLight >= next.lights.size()) selectedLight.reset();
    poseBeforeMove.reset();
    scene = std::move(next);
    scene.objects.setTime(seconds);
    ++readings;
}

void Workbench::resetCamera() {
    rig = CameraRig(scene.camera, settings.camera);
    if (observer) observer->rig = CameraRig(observerCamera(scene.camera));
}

void Workbench::takeFileSettings(const Settings& before, const Settings& now) {
    for (const Setting& setting : allSettings()) {
        if (setting.get(now) == setting.get(before)) continue;
        setting.set(settings, setting.get(now));
        if (lesson) setting.set(lesson->userSettings, setting.get(now));
    }
    if (lesson) goToStage(lesson->stage);
    followSettings();
}

void Workbench::followSettings() {
    if (rig.kind() != settings.camera) rig = CameraRig(rig.camera(), settings.camera);
}

void Workbench::advanceClock(double elapsed) {
    if (isAnimating()) scene.objects.setTime(seconds += elapsed);
}

Frame Workbench::frame() const {
    Frame frame{&scene, rig.camera(), settings, viewport};
    if (stepper) frame.settings.shortcuts = false;
    return lesson ? frameAtStage(lesson->stage, frame).frame : frame;
}

FramePlan Workbench::planFrame(const Frame& given) {
    FramePlan frame = optimise(mirrorlab::planFrame(given));
    if (stepper) stepper->stepsDone = std::clamp<std::size_t>(stepper->stepsDone, 1, frame.steps.size());
    if (observer && observer->watched >= frame.views.size()) observer->watched = 0;
    return frame;
}

FramePlan Workbench::planPicture(FramePlan frame) const {
    if (observer) return planObserver(frame, observer->watched, observer->rig.camera());
    if (stepper) frame.steps.resize(stepper->stepsDone);
    return frame;
}

void Workbench::select(ObjectId id) {
    id = authorOf(scene.objects, id);  // whose place a move does not change
    settle(*this);
    selected = id;
    selectedLight.reset();
    lastChange = id == noObject  ? "Nothing is selected"
                 : editor.isOpen ? "Drag it, or its handles"
                                 : "The arrow keys move it; with Shift they turn it. F6 opens the editor";
}

void Workbench::selectLight(std::size_t light) {
    select(noObject);
    selectedLight = light;
    lastChange = "Drag its handles";
}

void Workbench::selectNext(int direction) {
    std::vector<ObjectId> order = scene.objects.family(noObject);
    std::erase_if(order, [&](ObjectId id) { return authorOf(scene.objects, id) != id; });
    order.push_back(noObject);
    const std::ptrdiff_t place = std::find(order.begin(), order.end(), selected) - order.begin();
    select(order[static_cast<std::size_t>((place + direction + std::ssize(order)) % std::ssize(order))]);
}

void Workbench::selectAt(Vec2 pixel) {
    if (const auto light = lightAt(scene, lens(), pixel); light && editor.isOpen) return selectLight(*light);
    const auto hit = castRay(scene.objects, lens().rayThrough(pixel));
    const ObjectId part = hit ? authorOf(scene.objects, hit->object) : noObject;
    ObjectId whole = part;
    while (whole != noObject && scene.objects[whole].partOfModel) whole = scene.objects[whole].parent;
    if (editor.isOpen && hit) whole = ownerOf(scene.objects, part);  // which, in a bare model too, has the material
    select(whole == selected ? part : whole);
}

void Workbench::answer(std::size_t choice) {
    if (const auto asked = std::exchange(question, std::nullopt)) asked->answers.at(choice).act();
}

void Workbench::goToStage(std::size_t stage) {
    if (!lesson) lesson = Lesson{0, settings};
    lesson->stage = std::min(stage, lessonStages().size() - 1);
    settings = settingsAtStage(lesson->stage, settings);
}

void Workbench::leaveLesson() {
    if (!lesson) return;
    lesson->userSettings.textSize = settings.textSize;  // which suits the room, not the lesson
    settings = lesson->userSettings;
    lesson.reset();
    followSettings();
    lastChange = "Your settings are back";
}

}  // namespace mirrorlab
