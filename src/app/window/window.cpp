// What the window draws, and when.
#include "app/window/window.hpp"

#include "app/overlay/hud_cards.hpp"
#include "gl/glut_window.hpp"
#include "inspect/guide_lines.hpp"
#include "optimise/optimise.hpp"

namespace mirrorlab {

/// GLUT's display callback: the whole frame.
void Window::display() {
    beforeFrame();

    catchErrors([&] {
        const std::optional<Frame> frame = screen_->beginFrame(bench_);
        if (!frame) return;  // nothing has changed, so the last picture is shown again

        FramePlan plan = optimise(planFrame(*frame));
        screen_->inspect(plan, bench_);
        if (bench_.hasTool())
            screen_->drawWithTool(std::move(plan), bench_);
        else
            renderer_->execute(withGuides(std::move(plan), bench_.session.selectedObject()), screen_->canvas());
        screen_->endFrame(bench_);
        if (bench_.status.isRecording) recorder_->see(bench_, screen_->outcome());
    });

    // Even if the picture has failed, the overlay is painted, to say why.
    catchErrors([&] {
        screen_->show(bench_);
        overlay_->paint(hudOf(bench_, screen_->outcome()), screen_->stencilView());
    });
    glutSwapBuffers();

    afterFrame();
}

void Window::beforeFrame() {
    // A driver compiles shaders as it meets each state, which can make the very first frame take seconds.
    if (!frameStart_) announce("Drawing the first picture");
    if (screen_->showsDraft()) announce("Drawing the exact picture");
    frameStart_ = Clock::now();
    catchErrors([&] {
        advanceClocks();
        overlay_->update();
        host_.updateGame();
    });
}

void Window::afterFrame() {
    std::string title = "mirrorlab - " + bench_.status.title;
    if (bench_.session.hasUnsavedWork()) title += " * (unsaved)";
    if (bench_.status.isRecording) title += " - recording";
    if (title != title_) glutSetWindowTitle(title.c_str());
    title_ = title;
    menu_.relabel(bench_);

    showsMessage_ = bench_.status.message.opacity() > 0;
    if (input_.holdsKeys() || screen_->needsAnotherFrame(bench_) || messageIsFading()) requestFrame();
}

/// Nothing is drawn unless it is asked for, so a still scene uses no CPU.
void Window::requestFrame() {
    constexpr std::chrono::milliseconds framePeriod(17);  // no faster than a 60 Hz screen shows
    if (!isOpen() || frameTimer_.isRunning()) return;
    const Clock::time_point due = frameStart_.value_or(Clock::time_point{}) + framePeriod;
    const auto waitMs = std::chrono::ceil<std::chrono::milliseconds>(due - Clock::now()).count();
    frameTimer_.start(waitMs > 0 ? static_cast<unsigned>(waitMs) : 0, [this] { glutPostWindowRedisplay(id_); });
}

bool Window::messageIsFading() const { return showsMessage_ && bench_.status.message.opacity() < 1; }

void Window::announce(const std::string& activity) {
    if (!isOpen()) return;
    glutSetWindow(id_);
    catchErrors([&] {
        screen_->show(bench_);
        overlay_->paint(hudOf(bench_, screen_->outcome()), screen_->stencilView(),
                        [&] { showNotice(activity + "..."); });
    });
    glutSwapBuffers();
    glFinish();
}

void Window::forgetScenes() {
    if (!isOpen()) return;
    glutSetWindow(id_);
    renderer_->forgetScenes();
    screen_->startAfresh();
}

}  // namespace mirrorlab
