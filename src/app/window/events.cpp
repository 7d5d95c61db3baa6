#include "app/window/events.hpp"

#include "app/platform/platform.hpp"
#include "app/window/call_method.hpp"
#include "app/window/key_names.hpp"
#include "gl/glut_window.hpp"

namespace mirrorlab {
namespace {

bool ctrlIsDown() { return (glutGetModifiers() & GLUT_ACTIVE_CTRL) != 0; }

}  // namespace

Events::Events(Input& input, Overlay& overlay, Act act) : input_(input), overlay_(overlay), act_(std::move(act)) {
    glutKeyboardFuncUcall(callMethod<Events, &Events::keyDown, unsigned char, int, int>, this);
    glutKeyboardUpFuncUcall(callMethod<Events, &Events::keyUp, unsigned char, int, int>, this);
    glutSpecialFuncUcall(callMethod<Events, &Events::specialDown, int, int, int>, this);
    glutSpecialUpFuncUcall(callMethod<Events, &Events::specialUp, int, int, int>, this);
    glutMouseFuncUcall(callMethod<Events, &Events::button, int, int, int, int>, this);
    glutMotionFuncUcall(callMethod<Events, &Events::drag, int, int>, this);
    glutPassiveMotionFuncUcall(callMethod<Events, &Events::hover, int, int>, this);
    glutMouseWheelFuncUcall(callMethod<Events, &Events::wheel, int, int, int, int>, this);
}

void Events::checkHeldKeys() {
    if ((!input_.holdsKeys() && shiftKeysDown_.empty()) || keysMayBeHeld()) return;
    input_.releaseKeys();
    shiftKeysDown_.clear();
}

bool Events::shiftIsDown() const {
    return (glutGetModifiers() & GLUT_ACTIVE_SHIFT) != 0 && (!shiftKeysDown_.empty() || !capsLockPosesAsShift());
}

void Events::point(int x, int y) {
    pointer_ = {static_cast<double>(x), static_cast<double>(y)};
    overlay_.pointerMoved(pointer_);
}

void Events::press(const std::string& key, unsigned char character) {
    if (key.empty()) return;
    act_([&, ctrl = ctrlIsDown(), shift = shiftIsDown()] {
        if (!overlay_.takesKey(key, character, ctrl, shift)) input_.press(key, shift);
    });
}

void Events::keyDown(unsigned char character, int /*x*/, int /*y*/) { press(nameOfKey(character), character); }

void Events::keyUp(unsigned char character, int /*x*/, int /*y*/) {
    input_.release(nameOfKey(character));
    input_.release(nameOfLetterUnderCtrl(character));
}

void Events::specialDown(int code, int /*x*/, int /*y*/) {
    if (isShiftKey(code)) shiftKeysDown_.insert(code);
    press(nameOfSpecialKey(code), 0);
}

void Events::specialUp(int code, int /*x*/, int /*y*/) {
    shiftKeysDown_.erase(code);
    input_.release(nameOfSpecialKey(code));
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
