#include "ui/input.hpp"

#include <utility>
#include "ui/motion_editing.hpp"
#include "ui/selecting.hpp"

namespace mirrorlab {
namespace {

constexpr double tapSeconds = 0.15;  // a press up to this long makes one fixed step

}  // namespace

const Command* Input::commandFor(const std::string& key, bool shift) const {
    // A presenter's clicker sends these keys. In the lesson they must never move an object.
    const bool toolTakesArrows = bench_.tool->traits().takesArrowKeys && bench_.session.selectedObject() == noObject;
    if (!shift && (bench_.lesson() != nullptr || toolTakesArrows)) {
        if (key == "PageDown" || key == "Right" || key == "Down") return commandForKey("Period");
        if (key == "PageUp" || key == "Left" || key == "Up") return commandForKey("Comma");
    }
    if (const Command* shifted = commandForKey("Shift+" + key); shift && shifted != nullptr) return shifted;
    if (key == "=") return commandForKey("+");
    if (key == "F1") return commandForKey("h");
    return commandForKey(key);
}

std::string Input::nameInGame(const std::string& key, bool shift) const {
    if (!bench_.playsGame()) return "";
    std::string shifted = "Shift+" + key;
    if (shift && bench_.game->hasAskedAbout(shifted)) return shifted;
    // A game that takes r leaves Shift+r to mirrorlab. But Shift must not stop a player who is walking.
    const Command* command = shift ? commandForKey(shifted) : nullptr;
    if (command != nullptr && !command->held) return "";
    return bench_.game->hasAskedAbout(key) ? key : "";
}

void Input::pointInGame(Vec2 position) {
    if (bench_.game == nullptr) return;
    bench_.game->pointer = {(position.x + 0.5) / bench_.viewport.width, (position.y + 0.5) / bench_.viewport.height};
}

void Input::pressForQuestion(Question& question, const std::string& key) {
    const std::size_t count = question.answers.size();
    if (key == "Right" || key == "Tab")
        question.chosen = (question.chosen + 1) % count;
    else if (key == "Left")
        question.chosen = (question.chosen + count - 1) % count;
    else if (key == "Enter")
        bench_.answer(question.chosen);
    else if (key == "Esc")
        bench_.answer(count - 1);
}

void Input::press(const std::string& key, bool shift) {
    if (bench_.question() != nullptr && key != "Ctrl+q") {
        pressForQuestion(*bench_.question(), key);
        return;
    }
    if (const std::string name = nameInGame(key, shift); !name.empty()) {
        gamesKeys_[key] = name;
        bench_.game->press(name);
        return;
    }
    const Command* command = commandFor(key, shift);
    if (command == nullptr) return;

    if (command->held) heldKeys_[key] = {command};

    // A command ends the drag that is under way. Only a second held key joins it, to make one slanting move.
    if (mouseDrag_ && mouseDrag_->gizmo) mouseDrag_.reset();
    const bool joinsAnotherKey = command->held && heldKeys_.size() > 1;
    bench_.forgetComplaint();
    if (!joinsAnotherKey) bench_.session.commitDrag();
    command->run({bench_, host_});
}

void Input::repeat(const std::string& key, bool shift) {
    if (gamesKeys_.contains(key)) return;
    if (const std::string name = nameInGame(key, shift); !name.empty()) {
        heldKeys_.erase(key);
        gamesKeys_[key] = name;
        bench_.game->hold(name);
        return;
    }
    const Command* command = commandFor(key, shift);
    if (command == nullptr || !command->held || bench_.question() != nullptr) return;
    heldKeys_[key] = {command, tapSeconds};  // it goes on at its even speed, with no further step
}

void Input::release(const std::string& key) {
    if (const auto ofGame = gamesKeys_.extract(key)) bench_.game->release(ofGame.mapped());
    if (heldKeys_.erase(key) == 0 || !heldKeys_.empty()) return;
    bench_.cameraHasMoved();
    commitIfLetGo();
}

void Input::releaseKeys() {
    for (const auto& [key, name] : gamesKeys_) bench_.game->release(name);
    gamesKeys_.clear();
    if (!heldKeys_.empty()) bench_.cameraHasMoved();
    heldKeys_.clear();
    commitIfLetGo();
}

void Input::releaseAll() {
    if (std::exchange(gameHasButton_, false)) bench_.game->release(std::string(clickKey));
    mouseDrag_.reset();
    releaseKeys();
}

void Input::commitIfLetGo() {
    const bool holdsGizmo = mouseDrag_ && mouseDrag_->gizmo;
    if (heldKeys_.empty() && !holdsGizmo) bench_.session.commitDrag();
}

void Input::advance(double elapsedSeconds) {
    constexpr double longestStep = 0.25;  // seconds, so that one slow frame makes no leap
    for (auto& [key, held] : heldKeys_) {
        held.seconds += elapsedSeconds;
        if (held.seconds > tapSeconds)
            held.command->run({bench_, host_, std::min({elapsedSeconds, held.seconds - tapSeconds, longestStep})});
    }
}

void Input::buttonDown(Drag kind, Vec2 position) {
    hover(position);
    if (kind == Drag::Turn && !bench_.hasTool() && !nameInGame(std::string(clickKey), false).empty()) {
        gameHasButton_ = true;
        bench_.game->press(std::string(clickKey));
        return;
    }
    mouseDrag_ = MouseDrag{kind, position};
    if (kind != Drag::Turn) return;
    const std::optional<Handle> handle = handleAt(bench_, position);
    const bool isOnArrow = handle && handle->axis != Handle::middle && chosenPathPoint(bench_);
    mouseDrag_->isOnPath = !isOnArrow && grabPath(bench_, position);
    mouseDrag_->gizmo = GizmoDrag::from(bench_, position);
}

void Input::buttonUp(Vec2 position) {
    if (std::exchange(gameHasButton_, false)) bench_.game->release(std::string(clickKey));
    if (!mouseDrag_) return;  // dismissing the menu sends a button-up with no button-down
    if (mouseDrag_->hasMoved) {
        bench_.cameraHasMoved();
    } else if (!mouseDrag_->isOnPath) {
        const bool toolTakesIt = bench_.tool->click(position, bench_.viewport);
        if (!toolTakesIt && mouseDrag_->kind == Drag::Turn) selectAt(bench_, position + Vec2{0.5, 0.5});
    }
    mouseDrag_.reset();
    commitIfLetGo();
}

void Input::pointerMoved(Vec2 position) {
    constexpr double clickPixels = 3;  // how far the pointer may wander in a click
    pointInGame(position);
    if (!mouseDrag_) return;
    const Vec2 change = position - mouseDrag_->last;
    if (!mouseDrag_->hasMoved && length(change) <= clickPixels * bench_.desktopScale) return;
    mouseDrag_->last = position;
    mouseDrag_->hasMoved = true;

    CameraRig& rig = rigInUse();
    if (mouseDrag_->gizmo) {
        mouseDrag_->gizmo->moveTo(bench_, position);
    } else if (mouseDrag_->kind == Drag::Pan) {
        rig.move(Vec3{-change.x, change.y, 0} / bench_.viewport.focalLength(rig.camera().fov));
    } else {
        const double radiansPerPixel = (rig.kind() == CameraKind::Orbit ? 0.006 : 0.003) / bench_.desktopScale;
        rig.turn({Radians(-change.x * radiansPerPixel), Radians(-change.y * radiansPerPixel)});
    }
}

bool Input::hover(Vec2 position) {
    hoveredAt_ = position;
    pointInGame(position);
    return bench_.tool->hover(position, bench_.viewport);
}

void Input::wheel(int notches) { rigInUse().zoom(notches); }

CameraRig& Input::rigInUse() {
    // A tool takes the pointer over its small picture, which is the camera's.
    OutsideRig* outside = bench_.tool->outside();
    const bool isOverSmallPicture = bench_.tool->hover(hoveredAt_, bench_.viewport);
    return outside != nullptr && !isOverSmallPicture ? outside->steering() : bench_.rig;
}

}  // namespace mirrorlab
