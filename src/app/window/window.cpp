#include "app/window/window.hpp"

#include <chrono>
#include <iostream>

#include "app/platform.hpp"
#include "app/window/key_names.hpp"
#include "app/window/menu.hpp"
#include "app/window/open_scene.hpp"
#include "app/window/screen.hpp"
#include "gl/glut_window.hpp"
#include "ui/input.hpp"

namespace mirrorlab {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds framePeriod(17);  // no faster than a 60 Hz screen shows
constexpr unsigned watchPeriodMs = 250, menuPeriodMs = 80;

class Window final : public Host {
public:
    /// The window opens once the scene is loaded, or sooner if that is slow, to say so.
    explicit Window(const Options& options) : options_(options) {
        bench_.viewport = {options.width, options.height};
        file_ = std::make_unique<OpenScene>(bench_, options, [this](const std::string& text) {
            announce(text, file_ ? Backdrop::Picture : Backdrop::Blank);
        });
        open();
        screen_->canvasFor(bench_).resolve();
        menu_ = std::make_unique<Menu>([this](const Command& command) { run(command); });
        menu_->relabel(bench_);

        glutDisplayFuncUcall(call<&Window::display>, this);
        glutReshapeFuncUcall(call<&Window::reshape, int, int>, this);
        glutKeyboardFuncUcall(call<&Window::keyDown, unsigned char, int, int>, this);
        glutKeyboardUpFuncUcall(call<&Window::keyUp, unsigned char, int, int>, this);
        glutSpecialFuncUcall(call<&Window::specialDown, int, int, int>, this);
        glutSpecialUpFuncUcall(call<&Window::specialUp, int, int, int>, this);
        glutMouseFuncUcall(call<&Window::button, int, int, int, int>, this);
        glutMotionFuncUcall(call<&Window::drag, int, int>, this);
        glutMouseWheelFuncUcall(call<&Window::wheel, int, int, int, int>, this);
        glutMenuStatusFuncUcall(call<&Window::menuStatus, int, int, int>, this);
        glutCloseFuncUcall(call<&Window::close>, this);
        glutTimerFuncUcall(watchPeriodMs, call<&Window::watchFiles, int>, 0, this);
    }

    void openShipped(std::string_view name) override { file_->open(shippedScenePath(name)); }
    void switchUpAxis() override { file_->switchUpAxis(); }
    void switchFullScreen() override { glutFullScreenToggle(); }
    void quit() override { glutLeaveMainLoop(); }

    void saveScreenshot() override {
        const fs::path file = unusedName("mirrorlab", ".png");
        screen_->saveScreenshot(bench_, file);
        bench_.lastChange = "Saved " + toText(file);
    }

    void saveReport() override {
        const fs::path folder = unusedName("mirrorlab-report", "");
        announce("Drawing the report's pictures");
        screen_->saveReport(bench_, folder);
        bench_.lastChange = "Saved " + toText(folder / "index.html");
    }

private:
    /// GLUT calls plain functions, and hands each the pointer that it was given.
    template <auto Method, class... Arguments>
    static void call(Arguments... arguments, void* self) {
        (static_cast<Window*>(self)->*Method)(arguments...);
    }

    void open() {
        if (id_ != 0) return;
        startGlut(adviceWithoutDisplay);
        const Vec2 room = roomOnDesktop(at(glutGet(GLUT_SCREEN_WIDTH), glutGet(GLUT_SCREEN_HEIGHT)));
        Viewport& size = bench_.viewport;
        if (const double fit = std::min(room.x / size.width, room.y / size.height); fit < 1 && !options_.sizeWasGiven)
            size = {static_cast<int>(0.9 * fit * size.width), static_cast<int>(0.9 * fit * size.height)};
        id_ = openGlutWindow(size.width, size.height, options_.fullScreen ? Placing::FullScreen : Placing::Centred);
        screen_ = std::make_unique<Screen>();
    }

    /// Shows at once what the program is about to be busy with.
    void announce(const std::string& activity, Backdrop backdrop = Backdrop::Picture) {
        open();
        if (!screen_) return;  // it has been closed
        glutSetWindow(id_);
        guarded([&] { screen_->drawNotice(bench_, activity + "...", backdrop); });
        glutSwapBuffers();
        glFinish();
    }

    /// No exception may pass through GLUT, so a fault becomes a message.
    template <class Action>
    void guarded(const Action& action) {
        try {
            action();
        } catch (const std::exception& error) {
            if (bench_.problem != error.what()) std::cerr << "mirrorlab: error: " << error.what() << '\n';
            bench_.problem = error.what();
        }
    }

    template <class Action>
    void act(const Action& action) {
        glutSetWindow(id_);  // the menu has a window, and a GL context, of its own
        catchUp();
        guarded(action);
        if (!menuIsOpen_) menu_->relabel(bench_);
        requestFrame();
    }

    void run(const Command& command) {
        act([&] { command.run({bench_, *this}); });
    }

    /// Gives the time since the last call to the animation and to the keys that are held.
    void catchUp() {
        const Clock::time_point now = Clock::now();
        const double elapsed = std::chrono::duration<double>(now - std::exchange(caughtUp_, now)).count();
        bench_.advanceClock(elapsed);
        if (input_.holdsKeys() && !keysMayBeHeld()) input_.releaseKeys();
        input_.advance(elapsed);
    }

    /// Nothing is drawn unless it is asked for, so a still scene uses no CPU.
    void requestFrame() {
        if (std::exchange(frameIsRequested_, true)) return;
        const auto wait =
            std::chrono::ceil<std::chrono::milliseconds>(frameStart_ + framePeriod - Clock::now()).count();
        glutTimerFuncUcall(wait > 0 ? static_cast<unsigned>(wait) : 0, call<&Window::frameIsDue, int>, 0, this);
    }

    void frameIsDue(int /*unused*/) {
        frameIsRequested_ = false;
        if (screen_) glutPostWindowRedisplay(id_);
    }

    void display() {
        // A driver compiles as it meets each state, which can make the very first frame take seconds.
        if (frameStart_ == Clock::time_point{}) announce("Drawing the first picture", Backdrop::Blank);
        frameStart_ = Clock::now();
        if (file_->takeChange()) {
            screen_->forgetScenes();
            glutSetWindowTitle(("mirrorlab - " + bench_.title).c_str());
        }
        catchUp();
        guarded([&] { screen_->draw(bench_); });
        glutSwapBuffers();
        if (!menuIsOpen_) menu_->relabel(bench_);
        if (bench_.isAnimating() || input_.holdsKeys()) requestFrame();
    }

    void watchFiles(int /*unused*/) {
        if (file_->reloadIfSaved()) requestFrame();
        if (!shiftKeysDown_.empty() && !keysMayBeHeld()) shiftKeysDown_.clear();
        glutTimerFuncUcall(watchPeriodMs, call<&Window::watchFiles, int>, 0, this);
    }

    void reshape(int width, int height) { bench_.viewport = {std::max(width, 1), std::max(height, 1)}; }
    void close() { screen_.reset(); }  // while its GL context still exists

    bool shiftIsDown() const {
        return (glutGetModifiers() & GLUT_ACTIVE_SHIFT) != 0 && (!shiftKeysDown_.empty() || !capsLockPosesAsShift());
    }
    static Vec2 at(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

    void press(const std::string& key) {
        act([&, shift = shiftIsDown()] { input_.press(key, shift); });
    }
    void keyDown(unsigned char character, int /*x*/, int /*y*/) { press(nameOfKey(character)); }
    void keyUp(unsigned char character, int /*x*/, int /*y*/) {
        input_.release(nameOfKey(character));
        input_.release(nameOfLetterUnderCtrl(character));
    }
    void specialDown(int code, int /*x*/, int /*y*/) {
        if (isShiftKey(code)) shiftKeysDown_.insert(code);
        press(nameOfSpecialKey(code));
    }
    void specialUp(int code, int /*x*/, int /*y*/) {
        shiftKeysDown_.erase(code);
        input_.release(nameOfSpecialKey(code));
    }
    void drag(int x, int y) {
        act([&] { input_.pointerMoved(at(x, y)); });
    }
    void wheel(int /*wheel*/, int direction, int /*x*/, int /*y*/) {
        act([&] { input_.wheel(direction); });
    }

    void button(int which, int state, int x, int y) {
        if (which != GLUT_LEFT_BUTTON && which != GLUT_MIDDLE_BUTTON) return;
        if (state == GLUT_DOWN)
            input_.buttonDown(which == GLUT_MIDDLE_BUTTON || shiftIsDown() ? Drag::Pan : Drag::Turn, at(x, y));
        else
            act([&] { input_.buttonUp(at(x, y)); });
    }

    void menuStatus(int status, int /*x*/, int /*y*/) {
        menuIsOpen_ = status == GLUT_MENU_IN_USE;
        input_.releaseAll();
        requestFrame();
        if (menuIsOpen_) repaintMenu(0);
    }

    void repaintMenu(int /*unused*/) {
        if (!menuIsOpen_) return;
        menu_->repaint();
        glutTimerFuncUcall(menuPeriodMs, call<&Window::repaintMenu, int>, 0, this);
    }

    Workbench bench_;
    Options options_;
    std::unique_ptr<OpenScene> file_;
    int id_ = 0;
    std::unique_ptr<Screen> screen_;
    std::unique_ptr<Menu> menu_;
    Input input_{bench_, *this};

    std::set<int> shiftKeysDown_;
    Clock::time_point frameStart_, caughtUp_ = Clock::now();
    bool frameIsRequested_ = false, menuIsOpen_ = false;
};

}  // namespace

void runWindow(const Options& options) {
    Window window(options);
    glutMainLoop();
}

}  // namespace mirrorlab
