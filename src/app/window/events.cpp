#include "app/window/events.hpp"

#include <utility>

#include "app/window/call_method.hpp"
#include "app/window/key_names.hpp"
#include "gl/glut_window.hpp"

namespace mirrorlab {
namespace {

bool ctrlIsDown() { return (glutGetModifiers() & GLUT_ACTIVE_CTRL) != 0; }
bool shiftIsDown() { return (glutGetModifiers() & GLUT_ACTIVE_SHIFT) != 0; }

}  // namespace

Events::Events(Input& input, Overlay& overlay, Act act) : input_(input), overlay_(overlay), act_(std::move(act)) {
    keyboard_ = listenToKeyboard([this](const KeyStroke& stroke) { key(stroke); });
    glutMouseFuncUcall(callMethod<Events, &Events::button, int, int, int, int>, this);
    glutMotionFuncUcall(callMethod<Events, &Events::drag, int, int>, this);
    glutPassiveMotionFuncUcall(callMethod<Events, &Events::hover, int, int>, this);
    glutMouseWheelFuncUcall(callMethod<Events, &Events::wheel, int, int, int, int>, this);
}

void Events::checkHeldKeys() {
    if (input_.holdsKeys() && !keysMayBeHeld()) input_.releaseKeys();
}

void Events::point(int x, int y) {
    pointer_ = {static_cast<double>(x), static_cast<double>(y)};
    overlay_.pointerMoved(pointer_);
}

void Events::key(const KeyStroke& stroke) {
    // Shift and Ctrl may have changed since the key went down, so it is released under the name that it had then.
    const std::string key = stroke.kind == KeyStroke::Kind::Release ? "" : nameOfKey(stroke);
    const std::string nameBefore = std::exchange(namesOfKeysDown_[stroke.scanCode], key);
    if (key != nameBefore && input_.holdsKeys()) act_([&] { input_.release(nameBefore); });
    if (key.empty() && stroke.text.empty()) return;

    act_([&] {
        if (overlay_.takesKey(key, stroke)) return;
        if (stroke.kind == KeyStroke::Kind::Repeat)
            input_.repeat(key, stroke.shift);
        else
            input_.press(key, stroke.shift);
    });
}

void Events::hover(int x, int y) {
    point(x, y);
    if (input_.hover(pointer_) || overlay_.takesInput()) act_([] {});
}

void Events::drag(int x, int y) {
    point(x, y);
    act_([&] { input_.pointerMoved(pointer_); });
}

void Events::wheel(int /*wheel*/, int direction, int x, int y) {
    point(x, y);
    act_([&] {
        if (!overlay_.takesWheel(direction)) input_.wheel(direction);
    });
}

void Events::button(int which, int state, int x, int y) {
    if (which != GLUT_LEFT_BUTTON && which != GLUT_MIDDLE_BUTTON) return;
    point(x, y);
    act_([&, ctrl = ctrlIsDown(), pans = which == GLUT_MIDDLE_BUTTON || shiftIsDown()] {
        if (which == GLUT_LEFT_BUTTON && overlay_.takesButton(state == GLUT_DOWN, ctrl)) return;
        if (state == GLUT_DOWN)
            input_.buttonDown(pans ? Drag::Pan : Drag::Turn, pointer_);
        else
            input_.buttonUp(pointer_);
    });
}

}  // namespace mirrorlab
