#include "ui/input.hpp"

#include "ui/editing.hpp"

namespace mirrorlab {
namespace {

// In seconds.
constexpr double tap = 0.15;  // makes one fixed step, however long it took
constexpr double repeatGap = 0.02;

}  // namespace

void Input::pressForQuestion(Question& question, const std::string& key) {
    const std::size_t count = question.answers.size();
    if (key == "Right" || key == "Tab") question.chosen = (question.chosen + 1) % count;
    if (key == "Left") question.chosen = (question.chosen + count - 1) % count;
    if (key == "Enter" || key == "Esc") bench_.answer(key == "Esc" ? count - 1 : question.chosen);
}

void Input::press(const std::string& key, bool shift) {
    if (bench_.question && key != "Ctrl+q") return pressForQuestion(*bench_.question, key);
    const Command* command = shift ? commandForKey("Shift+" + key) : nullptr;
    if (command == nullptr) command = commandForKey(key == "=" ? "+" : key == "F1" ? "h" : key);
    // A presenter's clicker sends these keys. In the lesson they must never move an object.
    if (!shift && (bench_.lesson || (bench_.stepper && bench_.selected == noObject))) {
        if (key == "PageDown" || key == "Right" || key == "Down") command = commandForKey("Period");
        if (key == "PageUp" || key == "Left" || key == "Up") command = commandForKey("Comma");
    }
    if (command == nullptr) return;
    if (command->held) {
        const auto last = held_.find(key);
        const bool repeats = last != held_.end() && last->second.seconds > tap;
        held_[key] = {command, repeats ? last->second.seconds : 0};
        if (repeats) return;
    }
    if (grip_ && grip_->handle) grip_.reset();
    if (held_.size() <= 1) commitDrag(bench_);
    command->run({bench_, host_});
}

void Input::release(const std::string& key) {
    if (const auto held = held_.find(key); held != held_.end()) held->second.secondsUp = 0;
}

void Input::releaseKeys() {
    held_.clear();
    commitDrag(bench_);
}

void Input::releaseAll() {
    grip_.reset();
    releaseKeys();
}

void Input::advance(double elapsed) {
    for (auto& [key, held] : held_) {
        if (held.secondsUp)
            *held.secondsUp += elapsed;
        else if ((held.seconds += elapsed) > tap)
            held.command->run({bench_, host_, std::min({elapsed, held.seconds - tap, 0.25})});
    }
    const auto released = std::erase_if(held_, [](const auto& entry) { return entry.second.secondsUp > repeatGap; });
    if (released == 0 || !held_.empty()) return;
    commitDrag(bench_);
    bench_.cameraHasMoved();
}

void Input::buttonDown(Drag drag, Vec2 position) {
    commitDrag(bench_);
    grip_ = Grip{drag, position, drag == Drag::Turn ? GizmoDrag::from(bench_, position) : std::nullopt};
}

void Input::buttonUp(Vec2 position) {
    // Dismissing the menu sends a button-up with no button-down.
    if (grip_ && !grip_->moved && grip_->drag == Drag::Turn) bench_.selectAt(position + Vec2{0.5, 0.5});
    if (grip_ && grip_->moved) bench_.cameraHasMoved();
    grip_.reset();
    commitDrag(bench_);
}

void Input::pointerMoved(Vec2 position) {
    constexpr double steadyHand = 3;  // pixels that a click may wander
    if (!grip_) return;
    const Vec2 change = position - grip_->last;
    if (!grip_->moved && std::hypot(change.x, change.y) <= steadyHand) return;
    grip_->last = position;
    grip_->moved = true;

    CameraRig& rig = rigInUse();
    if (grip_->handle) {
        grip_->handle->moveTo(bench_, position);
    } else if (grip_->drag == Drag::Pan) {
        rig.move(Vec3{-change.x, change.y, 0} / bench_.viewport.focalLength(rig.camera().fov));
    } else {
        const double radiansPerPixel = rig.kind() == CameraKind::Orbit ? 0.006 : 0.003;
        rig.turn({Radians(-change.x * radiansPerPixel), Radians(-change.y * radiansPerPixel)});
    }
}

void Input::wheel(int notches) { rigInUse().zoom(notches); }

}  // namespace mirrorlab
