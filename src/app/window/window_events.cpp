// How the window opens and closes, and what it does between frames.
#include <exception>
#include <iostream>

#include "app/platform/platform.hpp"
#include "app/progress.hpp"
#include "app/window/call_method.hpp"
#include "app/window/window.hpp"
#include "gl/glut_window.hpp"

namespace mirrorlab {
namespace {

constexpr unsigned pollPeriodMs = 250;

/// Returns GLUT's number for the window. Unless the user has asked for this size, it grows with the desktop's scaling,
/// and shrinks to fit the desktop.
int openWindowFor(Workbench& bench, const Options& options) {
    Viewport size = bench.window();
    startGlut(adviceWithoutDisplay);
    bench.desktopScale = std::min(std::max(1.0, desktopScale()), 4.0);
    const Vec2 monitor{static_cast<double>(glutGet(GLUT_SCREEN_WIDTH)),
                       static_cast<double>(glutGet(GLUT_SCREEN_HEIGHT))};
    const Vec2 room = roomOnDesktop(monitor);
    const double fit = std::min(room.x / size.width, room.y / size.height);
    const double factor = fit < bench.desktopScale ? 0.9 * fit : bench.desktopScale;
    if (!options.sizeWasGiven) size = {static_cast<int>(factor * size.width), static_cast<int>(factor * size.height)};
    bench.shareWindow(size, bench.panelWidth);
    return openGlutWindow(size.width, size.height, options.fullScreen ? Placing::FullScreen : Placing::Centred);
}

}  // namespace

Window::Window(Workbench& bench, Host& host, const Options& options, PollFiles pollFiles)
    : bench_(bench),
      host_(host),
      pollFiles_(std::move(pollFiles)),
      id_(openWindowFor(bench, options)),
      driver_(std::make_unique<Driver>(Driver::current(printWarning))),
      renderer_(std::make_unique<Renderer>(*driver_)),
      screen_(std::make_unique<Screen>(*driver_, *renderer_)),
      overlay_(std::make_unique<Overlay>(bench, host)),
      input_(bench, host),
      events_(input_, *overlay_, [this](const std::function<void()>& action) { act(action); }),
      menu_([this](const Command& command) { runFromMenu(command); }, [this] { letGoOfInput(); }, bench.desktopScale) {
    menu_.relabel(bench);
    glutDisplayFuncUcall(callMethod<Window, &Window::display>, this);
    glutReshapeFuncUcall(callMethod<Window, &Window::reshape, int, int>, this);
    glutCloseFuncUcall(callMethod<Window, &Window::close>, this);
    pollTimer_.start(pollPeriodMs, [this] { poll(); });
}

void Window::reshape(int width, int height) {
    bench_.shareWindow({std::max(width, 1), std::max(height, 1)}, bench_.panelWidth);
}

/// GLUT calls this while the GL context still exists.
void Window::close() {
    catchErrors([&] { overlay_->finishTyping(); });
    catchErrors([&] {
        stopRecording();
        const SlowNotice notice("drawing the recording");
        while (recorder_) drawSomeOfRecording();
    });
    overlay_.reset();
    screen_.reset();
    renderer_.reset();
    driver_.reset();

    frameTimer_.stop();
    pollTimer_.stop();
    recordingTimer_.stop();
    letGoOfInput();
    prepareWindowToClose();
}

void Window::catchErrors(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        const bool isNew = bench_.status.problems[ProblemSource::LastCommand] != error.what();
        if (isNew) std::cerr << "mirrorlab: error: " << error.what() << '\n';
        bench_.complain(error.what());
    }
}

void Window::act(const std::function<void()>& action) {
    if (!isOpen()) return;
    glutSetWindow(id_);  // the menu has a window, and a GL context, of its own
    catchErrors([&] {
        advanceClocks();
        action();
    });
    menu_.relabel(bench_);
    requestFrame();
}

void Window::runFromMenu(const Command& command) {
    act([&] {
        overlay_->finishTyping();
        if (bench_.status.isRecording) recorder_->insertMenu(MenuImitation(bench_, command, menu_.corner()));
        // A command cancels a dialog. Only Quit needs to know that a question is waiting.
        const bool quitsAgain = &command == commandForKey("Ctrl+q") && bench_.question() != nullptr;
        if (!quitsAgain) bench_.dialog = NoDialog{};
        bench_.forgetComplaint();
        command.run({bench_, host_});
    });
}

void Window::letGoOfInput() {
    catchErrors([&] { input_.releaseAll(); });
    requestFrame();
}

void Window::advanceClocks() {
    const Clock::time_point now = Clock::now();
    const double elapsedSeconds = std::chrono::duration<double>(now - clocksAdvanced_).count();
    clocksAdvanced_ = now;
    bench_.advanceClock(elapsedSeconds);
    if (input_.holdsKeys()) events_.checkHeldKeys();
    input_.advance(elapsedSeconds);
}

void Window::poll() {
    catchErrors([&] {
        host_.keepRecoveryCopy();
        if (!input_.holdsButton() && pollFiles_()) requestFrame();
        events_.checkHeldKeys();
        advanceClocks();  // which also ages the message
        if (messageIsFading()) requestFrame();
    });
    pollTimer_.start(pollPeriodMs, [this] { poll(); });
}

}  // namespace mirrorlab
