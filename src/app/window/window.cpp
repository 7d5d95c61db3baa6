#include "app/window/window.hpp"

#include <chrono>
#include <iostream>

#include "app/overlay/hud_cards.hpp"
#include "app/overlay/menu_imitation.hpp"
#include "app/platform.hpp"
#include "app/report.hpp"
#include "app/window/events.hpp"
#include "app/window/menu.hpp"
#include "app/window/recorder.hpp"
#include "app/window/scene_file_host.hpp"
#include "app/window/screen.hpp"
#include "gl/glut_window.hpp"
#include "optimise/optimise.hpp"

namespace mirrorlab {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds framePeriod(17);  // no faster than a 60 Hz screen shows
constexpr unsigned watchPeriodMs = 250, menuPeriodMs = 80;

class Window final : public SceneFileHost {
public:
    /// The window opens once the scene is loaded, or sooner if that is slow, to say so.
    explicit Window(const Options& options) : options_(options) {
        bench.viewport = {options.width, options.height};
        scene = std::make_unique<OpenScene>(bench, options, [this](const std::string& text) { announce(text); });
        attach();
    }

    /// GLUT cannot refuse to close a window, so one that held unsaved work comes back with the question.
    bool reopensToAsk() {
        if (recorder_) catchErrors([&] { switchRecording(); });
        input_.releaseAll();
        if (mayEnd_ || !bench.hasUnsavedWork()) return false;
        quit();
        if (mayEnd_) return false;
        id_ = 0;
        frameIsRequested_ = menuIsOpen_ = false;
        title_.clear();
        attach();
        return true;
    }

    void switchFullScreen() override { glutFullScreenToggle(); }

    /// Asked again in place of an answer, it keeps the work in a new file.
    void quit() override {
        const auto end = [this] {
            mayEnd_ = true;
            if (screen_) glutLeaveMainLoop();
        };
        if (!bench.question || !bench.hasUnsavedWork()) return leaveScene(end);
        std::cerr << "mirrorlab: the unsaved work is in " << toText(saveAsNew()) << '\n';
        end();
    }

    void saveScreenshot() override {
        const fs::path file = unusedName("mirrorlab", ".png");
        screen_->saveScreenshot(bench, file);
        bench.say("Saved " + toText(file));
    }

    void saveReport() override {
        const fs::path folder = unusedName("mirrorlab-report", "");
        announce("Drawing the report's pictures");
        writeReport(folder, screen_->drawReport(bench));
        bench.say("Saved " + toText(folder / "index.html"));
    }

    void pack() override {
        const fs::path zip = unusedName("mirrorlab", ".zip");
        announce("Packing the scene and its report");
        writePack(zip, bench.document.source(), toPath(bench.title), screen_->drawReport(bench));
        bench.say("Saved " + toText(zip));
    }

    void switchRecording() override {
        bench.isRecording = false;
        if (const auto recorder = std::move(recorder_)) {
            recorder->finish();
            bench.say("Saved " + toText(recorder->file()));
            return;
        }
        bench.say("Recording; F7 stops");
        paint();
        recorder_ = std::make_unique<Recorder>(unusedName("mirrorlab", ".gif"), painted(), events_->pointer());
        bench.isRecording = true;
        record(++recordings_);
    }

private:
    template <auto Method>
    void after(unsigned milliseconds, int value = 0) {
        glutTimerFuncUcall(milliseconds, callMethod<Window, Method, int>, value, this);
    }

    void create() {
        if (id_ != 0) return;
        startGlut(adviceWithoutDisplay);
        const Vec2 room = roomOnDesktop(
            {static_cast<double>(glutGet(GLUT_SCREEN_WIDTH)), static_cast<double>(glutGet(GLUT_SCREEN_HEIGHT))});
        Viewport& size = bench.viewport;
        if (const double fit = std::min(room.x / size.width, room.y / size.height); fit < 1 && !options_.sizeWasGiven)
            size = {static_cast<int>(0.9 * fit * size.width), static_cast<int>(0.9 * fit * size.height)};
        id_ = openGlutWindow(size.width, size.height, options_.fullScreen ? Placing::FullScreen : Placing::Centred);
        screen_ = std::make_unique<Screen>();
        overlay_ = std::make_unique<Overlay>(bench, *this);
    }

    void attach() {
        create();
        menu_ = std::make_unique<Menu>([this](const Command& command) { pick(command); });
        menu_->relabel(bench);
        events_ =
            std::make_unique<Events>(input_, *overlay_, [this](const std::function<void()>& action) { act(action); });

        glutDisplayFuncUcall(callMethod<Window, &Window::display>, this);
        glutReshapeFuncUcall(callMethod<Window, &Window::reshape, int, int>, this);
        glutMenuStatusFuncUcall(callMethod<Window, &Window::menuStatus, int, int, int>, this);
        glutCloseFuncUcall(callMethod<Window, &Window::close>, this);
        after<&Window::watchFiles>(watchPeriodMs);
    }

    /// Shows at once what the program is about to be busy with.
    void announce(const std::string& activity) {
        create();
        if (!screen_) return;  // it has been closed
        glutSetWindow(id_);
        catchErrors([&] { paint([&] { showNotice(activity + "..."); }); });
        glutSwapBuffers();
        glFinish();
    }

    /// No exception may pass through GLUT, so a fault becomes a message.
    void catchErrors(const std::function<void()>& action) {
        try {
            action();
        } catch (const std::exception& error) {
            if (bench.problem != error.what()) std::cerr << "mirrorlab: error: " << error.what() << '\n';
            bench.problem = error.what();
        }
    }

    void act(const std::function<void()>& action) {
        if (!screen_) return;
        glutSetWindow(id_);  // the menu has a window, and a GL context, of its own
        catchErrors([&] {
            catchUp();
            action();
        });
        if (!menuIsOpen_) menu_->relabel(bench);
        requestFrame();
    }

    void pick(const Command& command) {
        act([&] {
            overlay_->finishTyping();
            if (recorder_) {
                Vec2 pointer;
                paint([&] { pointer = showMenuImitation(bench, command, menuCorner_); });
                recorder_->insertStill(painted(), pointer);
            }
            bench.fileChoice.reset();
            if (&command != commandForKey("Ctrl+q")) bench.question.reset();
            command.run({bench, *this});
            commitDrag(bench);
        });
    }

    /// Gives the time since the last call to the animation and to the keys that are held.
    void catchUp() {
        const Clock::time_point now = Clock::now();
        const double elapsed = std::chrono::duration<double>(now - std::exchange(caughtUp_, now)).count();
        bench.advanceClock(elapsed);
        if (input_.holdsKeys()) events_->checkHeldKeys();
        input_.advance(elapsed);
    }

    /// Nothing is drawn unless it is asked for, so a still scene uses no CPU.
    void requestFrame() {
        if (std::exchange(frameIsRequested_, true)) return;
        const auto wait =
            std::chrono::ceil<std::chrono::milliseconds>(frameStart_ + framePeriod - Clock::now()).count();
        after<&Window::frameIsDue>(wait > 0 ? static_cast<unsigned>(wait) : 0);
    }

    void frameIsDue(int /*unused*/) {
        frameIsRequested_ = false;
        if (screen_) glutPostWindowRedisplay(id_);
    }

    /// The whole frame.
    void display() {
        // A driver compiles as it meets each state, which can make the very first frame take seconds.
        if (frameStart_ == Clock::time_point{}) announce("Drawing the first picture");
        frameStart_ = Clock::now();

        catchErrors([&] {
            catchUp();
            overlay_->update();
        });
        catchErrors([&] {
            if (scene->takeChange()) screen_->forgetScenes();
            if (const std::optional<Frame> frame = screen_->nextFrame(bench))
                screen_->draw(optimise(planFrame(*frame)), bench);
        });
        catchErrors([&] {
            paint();
            if (recorder_) recorder_->see(painted());
        });
        glutSwapBuffers();

        showStateInTitleAndMenu();
        if (input_.holdsKeys() || screen_->needsAnotherFrame(bench) || messageIsFading()) requestFrame();
    }

    /// The last picture, and the overlay on it. `more` may lay out something else on top.
    void paint(const std::function<void()>& more = [] {}) {
        screen_->show(bench);
        overlay_->paint(hudOf(bench, screen_->outcome()), screen_->stencilView(), more);
        paintedOpacity_ = bench.message.opacity();
    }

    Image painted() const { return readBoundColor(bench.viewport.width, bench.viewport.height); }

    bool messageIsFading() const { return paintedOpacity_ > 0 && bench.message.opacity() < 1; }

    void showStateInTitleAndMenu() {
        const std::string title =
            fmt::format("mirrorlab - {}{}{}", bench.title, bench.hasUnsavedWork() ? " * (unsaved)" : "",
                        recorder_ ? " - recording" : "");
        if (title != title_) glutSetWindowTitle(title.c_str());
        title_ = title;
        if (!menuIsOpen_) menu_->relabel(bench);
    }

    void record(int recording) {
        if (!recorder_ || recording != recordings_) return;
        recorder_->see(events_->pointer());
        catchErrors([&] { recorder_->tick(); });
        after<&Window::record>(Recorder::periodMs, recording);
    }

    void watchFiles(int /*unused*/) {
        if (!screen_) return;
        catchErrors([&] {
            if (!input_.holdsButton() && scene->reloadIfSaved()) requestFrame();
            events_->checkHeldKeys();
            catchUp();  // which also ages the message
            if (messageIsFading()) requestFrame();
        });
        after<&Window::watchFiles>(watchPeriodMs);
    }

    void reshape(int width, int height) { bench.viewport = {std::max(width, 1), std::max(height, 1)}; }

    /// While its GL context still exists.
    void close() {
        if (overlay_) catchErrors([&] { overlay_->finishTyping(); });
        overlay_.reset();
        screen_.reset();
    }

    void menuStatus(int status, int x, int y) {
        menuIsOpen_ = status == GLUT_MENU_IN_USE;
        if (menuIsOpen_) menuCorner_ = {static_cast<double>(x), static_cast<double>(y)};
        catchErrors([&] { input_.releaseAll(); });
        requestFrame();
        if (menuIsOpen_) repaintMenu(0);
    }

    void repaintMenu(int /*unused*/) {
        if (!menuIsOpen_) return;
        menu_->repaint();
        after<&Window::repaintMenu>(menuPeriodMs);
    }

    Options options_;
    int id_ = 0, recordings_ = 0;
    std::unique_ptr<Screen> screen_;
    std::unique_ptr<Menu> menu_;
    Input input_{bench, *this};
    std::unique_ptr<Overlay> overlay_;
    std::unique_ptr<Events> events_;
    std::unique_ptr<Recorder> recorder_;

    std::string title_;
    Vec2 menuCorner_;
    float paintedOpacity_ = 0;  // of the message
    Clock::time_point frameStart_, caughtUp_ = Clock::now();
    bool frameIsRequested_ = false, menuIsOpen_ = false, mayEnd_ = false;
};

}  // namespace

void runWindow(const Options& options) {
    Window window(options);
    do glutMainLoop();
    while (window.reopensToAsk());
}

}  // namespace mirrorlab
