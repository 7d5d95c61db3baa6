#include "ui/workbench.hpp"

#include "cull/ray_cast.hpp"
#include "edit/object_edits.hpp"
#include "optimise/optimise.hpp"
#include "ui/editing.hpp"

namespace mirrorlab {

void Workbench::show(Scene next) {
    ObjectId namesake = noObject;
    for (ObjectId id = 0; selected != noObject && namesake == noObject && id < next.objects.size(); ++id)
        if (next.objects[id].name == scene.objects[selected].name) namesake = id;
    selected = originalOf(next.objects, namesake);
    if (selectedLight >= next.lights.size()) selectedLight.reset();
    poseBeforeMove.reset();
    scene = std::move(next);
    scene.objects.setTime(seconds);
    ++readings;
    if (lesson) lesson = Lesson{lesson->stage, lesson->userSettings};
}

void Workbench::resetCamera() {
    rig = CameraRig(scene.camera, settings.camera);
    if (observer) observer->rig = CameraRig(observerCamera(scene.camera));
    cameraHasMoved();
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
    // Nobody reads while the window is busy, so a long wait does not age a message.
    message.age += std::min(elapsed, 0.3);
    if (!isAnimating()) return;
    seconds += elapsed;
    scene.objects.setTime(seconds);
}

Frame Workbench::frame() const {
    Frame frame{&scene, rig.camera(), settings, viewport};
    if (stepper) frame.settings.shortcuts = false;
    return lesson ? frameAtStage(lesson->stage, frame, lesson->floor.value_or(LessonFloor{})) : frame;
}

void Workbench::fitToolsTo(const FramePlan& plan) {
    if (stepper) stepper->stepsDone = std::clamp<std::size_t>(stepper->stepsDone, 1, plan.steps.size());
    if (observer && observer->watched >= plan.views.size()) observer->watched = 0;
}

FramePlan Workbench::planFrame() {
    FramePlan plan = optimise(mirrorlab::planFrame(frame()));
    fitToolsTo(plan);
    return plan;
}

FramePlan Workbench::planPicture(FramePlan frame) const {
    if (observer) return planObserver(frame, observer->watched, observer->rig.camera());
    if (stepper) frame.steps.resize(stepper->stepsDone);
    return frame;
}

void Workbench::select(ObjectId id) {
    id = originalOf(scene.objects, id);  // whose place a move does not change
    commitDrag(*this);
    selected = id;
    selectedLight.reset();
    say(id == noObject  ? "Nothing is selected"
        : editor.isOpen ? "Drag it, or its handles"
        : lesson        ? "After the lesson, the arrow keys move it"
                        : "The arrow keys move it; with Shift they turn it. F6 opens the editor");
}

void Workbench::selectLight(std::size_t light) {
    select(noObject);
    selectedLight = light;
    say("Drag its handles");
}

void Workbench::selectNext(int direction) {
    std::vector<ObjectId> order = scene.objects.family(noObject);
    std::erase_if(order, [&](ObjectId id) { return originalOf(scene.objects, id) != id; });
    order.push_back(noObject);
    const std::ptrdiff_t place = std::find(order.begin(), order.end(), selected) - order.begin();
    select(order[static_cast<std::size_t>((place + direction + std::ssize(order)) % std::ssize(order))]);
}

void Workbench::selectAt(Vec2 pixel) {
    if (const auto light = lightAt(scene, lens(), pixel); light && editor.isOpen) return selectLight(*light);
    const auto hit = castRay(scene.objects, lens().rayThrough(pixel));
    const ObjectId part = hit ? originalOf(scene.objects, hit->object) : noObject;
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
    lesson->remark.reset();
    message = {};
    lesson->stage = std::min(stage, lessonStages().size() - 1);
    settings = settingsAtStage(lesson->stage, settings);
}

void Workbench::fitLessonToScene(const DrawPicture& draw) {
    if (!lesson) return;
    const Frame whole{&scene, rig.camera(), settings, viewport};
    if (!lesson->floor) lesson->floor = chooseFloor(whole, draw);
    if (!lesson->remark) lesson->remark = remarkOnStage(lesson->stage, whole, *lesson->floor, draw);
}

void Workbench::cameraHasMoved() {
    if (!lesson) return;
    lesson->remark.reset();
    if (lesson->floor && lesson->floor->tiles.empty()) lesson->floor.reset();  // a mirror may be in sight now
}

void Workbench::leaveLesson() {
    if (!lesson) return;
    // These suit the room and the viewer, not the lesson.
    lesson->userSettings.textSize = settings.textSize;
    lesson->userSettings.stencilView = settings.stencilView;
    lesson->userSettings.statistics = settings.statistics;
    settings = lesson->userSettings;
    lesson.reset();
    followSettings();
    say("Your settings are back");
}

}  // namespace mirrorlab
