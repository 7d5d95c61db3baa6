#include "ui/workbench.hpp"

#include "inspect/lesson.hpp"
#include "optimise/optimise.hpp"
#include "text/text.hpp"
#include "ui/picking.hpp"

namespace mirrorlab {

void Workbench::show(Scene next) {
    ObjectId namesake = noObject;
    for (ObjectId id = 0; selected != noObject && id < next.objects.size(); ++id)
        if (next.objects[id].name == scene.objects[selected].name) namesake = id;
    selected = namesake;
    posesAsLoaded.clear();
    scene = std::move(next);
    scene.objects.setTime(seconds);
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

FramePlan Workbench::planFrame() {
    FramePlan frame = optimise(mirrorlab::planFrame(this->frame()));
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
    selected = id;
    lastChange = id == noObject ? "Nothing is selected" : "The arrow keys move it; with Shift they turn it";
}

void Workbench::selectNext(int direction) {
    std::vector<ObjectId> order = scene.objects.family(noObject);
    order.push_back(noObject);
    const std::ptrdiff_t place = std::find(order.begin(), order.end(), selected) - order.begin();
    select(order[static_cast<std::size_t>((place + direction + std::ssize(order)) % std::ssize(order))]);
}

void Workbench::selectAt(Vec2 pixel) {
    const ObjectId part = pick(scene.objects, observer ? observer->rig.camera() : rig.camera(), viewport, pixel);
    ObjectId whole = part;
    while (whole != noObject && scene.objects[whole].partOfModel) whole = scene.objects[whole].parent;
    select(whole == selected ? part : whole);
}

void Workbench::moveSelected(Vec3 offset, Vec3 degrees) {
    if (selected == noObject) {
        lastChange = "Select an object first: click it, or press Tab";
        return;
    }
    const Object& object = scene.objects[selected];
    const Matrix jointToWorld =
        object.jointToParent * (object.parent == noObject ? Matrix{} : scene.objects.objectToWorld(object.parent));
    const Vec3 local = offset * (rig.camera().focus / maxStretch(jointToWorld));

    Pose pose = object.pose;
    posesAsLoaded.try_emplace(selected, pose);
    if (settings.transform == TransformKind::Absolute)
        pose.moveAbsolutely(local, degrees);
    else
        pose.moveIncrementally(local, degrees);
    scene.setPose(selected, pose);
    lastChange = fmt::format("{}{}", degrees == Vec3{} ? "Moved along " : "Turned about ",
                             settings.transform == TransformKind::Absolute ? "its parent's axes" : "its own axes");
}

void Workbench::putSelectedBack() {
    const auto loaded = posesAsLoaded.find(selected);
    if (loaded != posesAsLoaded.end()) scene.setPose(selected, loaded->second);
    lastChange = loaded != posesAsLoaded.end() ? "Put back" : "Nothing to put back";
}

void Workbench::changeReflectivity(float change) {
    const Object* object = selected == noObject ? nullptr : &scene.objects[selected];
    if (object == nullptr || !object->mesh || !object->mesh->flat) {
        lastChange = "Select a mirror, or another flat object, first";
        return;
    }
    Material material = *object->material;
    material.reflectivity = std::clamp(std::round((material.reflectivity + change) * 100) / 100, 0.F, 1.F);
    scene.setMaterial(selected, material);
    lastChange = fmt::format("Reflectivity: {}", material.reflectivity);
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
