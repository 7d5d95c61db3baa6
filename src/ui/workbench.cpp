#include "ui/workbench.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "optimise/optimise.hpp"

namespace mirrorlab {

namespace {

/// The stepper's or the lesson's panel makes the picture narrower. A wider angle keeps in it all that the whole window
/// showed.
Camera cameraOfPicture(const Workbench& bench) {
    Camera camera = bench.rig.camera();
    const bool hasPanel = bench.showsToolPanel() || bench.showsLessonPanel();
    if (!hasPanel || bench.panelWidth == 0) return camera;
    const double widening = bench.window().aspect() / bench.viewport.aspect();
    const double halfAngle = std::atan(widening * std::tan(Radians(camera.fov).value / 2));
    camera.fov = Degrees{2 * halfAngle * 180 / pi};
    return camera;
}

}  // namespace

Workbench::Workbench() : session([this](const std::string& cause) { complain("Not changed: " + cause); }) {}

Viewport Workbench::window() const {
    Viewport whole = viewport;
    whole.width += panelWidth;
    return whole;
}

void Workbench::shareWindow(const Viewport& window, int newPanelWidth) {
    panelWidth = std::min(newPanelWidth, window.width / 2);
    viewport = window;
    viewport.width -= panelWidth;
}

void Workbench::answer(std::size_t choice) {
    if (question() == nullptr) return;
    const std::function<void()> act = question()->answers.at(choice).act;
    dialog = NoDialog{};  // first, because the answer may ask another question
    act();
}

void Workbench::chooseFile(const fs::path& file) {
    if (fileChoice() == nullptr) return;
    const FileChoice choice = *fileChoice();
    dialog = NoDialog{};
    if (choice.kind != FileChoice::Kind::NewScene) agreedFiles.push_back(fs::absolute(file));
    choice.take(file);
}

void Workbench::setSetting(const Setting& setting, std::size_t value) {
    setting.set(settings_, value);
    fitRigToSettings();
}

void Workbench::takeFileSettings(const Settings& before, const Settings& now) {
    for (const Setting& setting : allSettings()) {
        if (setting.get(now) == setting.get(before)) continue;
        setting.set(settings_, setting.get(now));
        if (lesson_) setting.set(lesson_->userSettings, setting.get(now));
    }
    if (lesson_) goToStage(lesson_->stage);
    fitRigToSettings();
}

void Workbench::fitRigToSettings() {
    if (rig.kind() != settings_.camera) rig.setKind(settings_.camera);
}

void Workbench::resetCamera() {
    rig = CameraRig(scene().camera, settings_.camera);
    if (OutsideRig* outside = tool->outside()) *outside = {};
    cameraHasMoved();
}

Lens Workbench::lens() const {
    const OutsideRig* outside = tool->outside();
    return {outside != nullptr ? outside->camera() : cameraOfPicture(*this), viewport, desktopScale};
}

void Workbench::advanceClock(double elapsedSeconds) {
    // Nobody reads while the window is busy, so a long wait does not age a message.
    status.message.age += std::min(elapsedSeconds, 0.3);
    if (isAnimating() && showsGame()) secondsOwedToGame_ += elapsedSeconds;
    if (isAnimating() && !showsGame()) session.setTime(objects().seconds() + elapsedSeconds);
    followCamera();
}

bool Workbench::isAnimating() const {
    return tool->adjusted(settings_).animation && (showsGame() ? playsGame() : scene().moves());
}

void Workbench::updateGame() {
    if (!showsGame()) return;
    session.selectObject(noObject);
    game->view = rig.camera();
    game->aspect = viewport.aspect();
    game->catchUp(std::exchange(secondsOwedToGame_, 0));
    followCamera();
}

bool Workbench::refusesEditInGame() {
    if (showsGame()) say("The game is running. F6 opens its level in the editor");
    return showsGame();
}

void Workbench::stopClockAt(double seconds) {
    settings_.animation = false;
    session.setTime(seconds);
    followCamera();
}

void Workbench::lookThrough(std::size_t camera) {
    if (showsGame())
        game->chooseCamera(camera);
    else
        session.chooseCamera(camera);
    resetCamera();
}

void Workbench::followCamera() {
    // A camera that frames the whole scene changes with every edit. The view must not jump about then.
    const std::size_t chosen = scene().chosenCamera();
    const bool isAttached = !scene().cameras.empty() && scene().cameras[chosen].isAttached();
    const bool leads = isAttached || showsGame() || session.selectedCamera() == chosen;
    if (leads && !rig.isTakenOver()) rig = CameraRig(scene().camera, settings_.camera);
}

Frame Workbench::frame() const {
    Frame frame{&scene(), cameraOfPicture(*this), tool->adjusted(settings_), viewport};
    if (!lesson_) return frame;
    const bool floorIsKnown = lesson_->floor && lesson_->sceneRevision == committedRevision();
    return frameAtStage(lesson_->stage, frame, floorIsKnown ? *lesson_->floor : LessonFloor{});
}

FramePlan Workbench::planFrame() {
    FramePlan plan = optimise(mirrorlab::planFrame(frame()));
    tool->fitTo(plan);
    return plan;
}

void Workbench::goToStage(std::size_t stage) {
    if (!lesson_) lesson_ = Lesson{0, settings_};
    lesson_->remark.reset();
    lesson_->stage = std::min(stage, lessonStages().size() - 1);
    settings_ = settingsAtStage(lesson_->stage, settings_);
    status.message = {};
}

void Workbench::fitLessonToScene(const DrawPicture& draw) {
    if (!lesson_) return;
    const bool sceneIsNew = lesson_->sceneRevision != committedRevision();
    if (sceneIsNew) lesson_ = Lesson{lesson_->stage, lesson_->userSettings};
    lesson_->sceneRevision = committedRevision();

    const Frame whole{&scene(), rig.camera(), settings_, window()};
    if (!lesson_->floor) lesson_->floor = chooseFloor(whole, draw);
    if (!lesson_->remark) lesson_->remark = remarkOnStage(lesson_->stage, whole, *lesson_->floor, draw);
}

void Workbench::cameraHasMoved() {
    if (!lesson_) return;
    lesson_->remark.reset();
    if (lesson_->floor && lesson_->floor->tiles.empty()) lesson_->floor.reset();  // a mirror may be in sight now
}

void Workbench::leaveLesson() {
    if (!lesson_) return;
    // These three suit the room and the viewer, not the lesson, so they stay as they are now.
    lesson_->userSettings.textSize = settings_.textSize;
    lesson_->userSettings.stencilView = settings_.stencilView;
    lesson_->userSettings.statistics = settings_.statistics;
    settings_ = lesson_->userSettings;
    lesson_.reset();
    fitRigToSettings();
    say("Your settings are back");
}

}  // namespace mirrorlab
