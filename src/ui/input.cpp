#include "ui/input.hpp"

namespace mirrorlab {
namespace {

// In seconds.
constexpr double tap = 0.15;  // makes one fixed step, however long it took
constexpr double repeatGap = 0.02;

}  // namespace

void Input::press(const std::string& key, bool shift) {
    const Command* command = shift ? commandForKey("Shift+" + key) : nullptr;
    if (command == nullptr) command = commandForKey(key == "=" ? "+" : key == "F1" ? "h" : key);
    if (!shift && (bench_.lesson || bench_.stepper) && bench_.selected == noObject) {  // a presenter's clicker
        if (key == "PageDown" || key == "Right") command = commandForKey("Period");
        if (key == "PageUp" || key == "Left") command = commandForKey("Comma");
    }
    if (command == nullptr) return;
    if (command->held) {
        const auto last = held_.find(key);
        const bool repeats = last != held_.end() && last->second.seconds > tap;
        held_[key] = {command, repeats ? last->second.seconds : 0};
        if (repeats) return;
    }
    command->run({bench_, host_});
}

void Input::release(const std::string& key) {
    if (const auto held = held_.find(key); held != held_.end()) held->second.secondsUp = 0;
}

void Input::releaseAll() {
    held_.clear();
    grip_.reset();
}

void Input::advance(double elapsed) {
    for (auto& [key, held] : held_) {
        if (held.secondsUp)
            *held.secondsUp += elapsed;
        else if ((held.seconds += elapsed) > tap)
            held.command->run({bench_, host_, std::min({elapsed, held.seconds - tap, 0.25})});
    }
    std::erase_if(held_, [](const auto& entry) { return entry.second.secondsUp > repeatGap; });
}

void Input::buttonDown(Drag drag, Vec2 position) { grip_ = Grip{drag, position}; }

void Input::buttonUp(Vec2 position) {
    // Dismissing the menu sends a button-up with no button-down.
    if (grip_ && !grip_->moved && grip_->drag == Drag::Turn)
        bench_.selectAt({position.x + 0.5, bench_.viewport.height - position.y - 0.5});
    grip_.reset();
}

void Input::pointerMoved(Vec2 position) {
    constexpr double steadyHand = 3;  // pixels that a click may wander
    if (!grip_) return;
    const Vec2 change = position - grip_->last;
    if (!grip_->moved && std::hypot(change.x, change.y) <= steadyHand) return;
    grip_->last = position;
    grip_->moved = true;

    CameraRig& rig = rigInUse();
    if (grip_->drag == Drag::Pan) {
        rig.move(Vec3{-change.x, change.y, 0} / bench_.viewport.focalLength(rig.camera().fov));
    } else {
        const double radiansPerPixel = rig.kind() == CameraKind::Orbit ? 0.006 : 0.003;
        rig.turn({Radians(-change.x * radiansPerPixel), Radians(-change.y * radiansPerPixel)});
    }
}

void Input::wheel(int notches) { rigInUse().zoom(notches); }

}  // namespace mirrorlab
