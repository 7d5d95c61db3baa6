#include "app/window/screen.hpp"

#include <chrono>

#include "app/options.hpp"
#include "app/read_buffer.hpp"
#include "app/report.hpp"
#include "app/step_picture.hpp"
#include "app/window/hud_painter.hpp"
#include "app/window/stroke_font.hpp"
#include "inspect/guide_lines.hpp"
#include "io/image_file.hpp"

namespace mirrorlab {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds pause(150);  // a hand on the mouse rests for less

Screen::Screen() : driver_(Driver::current(printWarning)) {}

const Canvas& Screen::canvasFor(Workbench& bench) {
    const int width = bench.viewport.width, height = bench.viewport.height;
    const auto target = Canvas::Target::WindowThroughMemory;
    if (!canvas_ || !canvas_->suits(target, width, height, bench.settings.antialiasing)) {
        onCanvas_.reset();
        canvas_.emplace(driver_, target, width, height, bench.settings.antialiasing);
    }
    bench.viewport = canvas_->viewport();
    return *canvas_;
}

Screen::Subject::Subject(const Workbench& bench)
    : seconds(bench.seconds),
      view(bench.readings, bench.moves, bench.rig.camera().worldToView, bench.lens().camera.worldToView),
      choices(bench.settings, bench.selected, bench.lesson ? std::optional(bench.lesson->stage) : std::nullopt,
              bench.observer ? std::optional(bench.observer->watched) : std::nullopt) {}

void Screen::forgetScenes() {
    renderer_.forgetScenes();
    paced_.forgetScene();
    onCanvas_.reset();
}

Change Screen::changeSince(const Subject& last, const Subject& now) const {
    if (last.view != now.view) return Change::View;
    if (last.seconds == now.seconds) return Change::None;
    if (last.choices != now.choices) return Change::View;
    return paced_.lacksStillParts() && Clock::now() - lastViewChange_ > 3 * pause ? Change::None : Change::Clock;
}

void Screen::draw(Workbench& bench, std::pair<int, int> edges) {
    const Canvas& canvas = canvasFor(bench);
    const Subject subject(bench);
    const std::optional<Subject> last = std::exchange(onCanvas_, std::nullopt);
    const Change change = last ? changeSince(*last, subject) : Change::None;
    if (bench.stepper)
        drawStep(bench, canvas);
    else if (last == subject && (!paced_.isRough() || Clock::now() - lastMotion_ < pause))
        paced_.showAgain(canvas);
    else
        drawPicture(bench, canvas, change);
    if (change != Change::None) lastMotion_ = Clock::now();
    if (change == Change::View) lastViewChange_ = lastMotion_;
    if (!bench.stepper && canvas.isInMemory()) onCanvas_ = subject;

    std::tie(outcome_.leftEdge, outcome_.rightEdge) = edges;
    paintPanels(layOutHud(bench, plan_, outcome_, widthOfText), bench.viewport);
}

void Screen::drawPicture(Workbench& bench, const Canvas& canvas, Change change) {
    bool isFirst = true;
    const auto plan = [&](const Frame& frame) {
        FramePlan picture = bench.planFrame(frame);
        if (std::exchange(isFirst, false)) plan_ = picture;  // a second is only for comparing
        picture = bench.planPicture(std::move(picture));
        if (bench.selected != noObject) picture.steps.push_back(highlightStep(picture.frame, bench.selected));
        return picture;
    };
    outcome_ = {paced_.draw(bench.frame(), plan, canvas, change)};
    outcome_.keepsStillParts = paced_.keepsStillParts();
}

void Screen::drawStep(Workbench& bench, const Canvas& canvas) {
    const auto start = Clock::now();
    plan_ = bench.planFrame();
    const Workbench::Stepper stepper = bench.stepper.value_or(Workbench::Stepper{});
    const std::size_t index = stepper.stepsDone - 1;
    if (!driver_.framebuffers && stepper.buffer == Buffer::Color) {
        const Listing calls = listingOfStep(plan_, index, renderer_, canvas);
        drawPicture(bench, canvas, Change::None);
        outcome_.calls = calls;
        return;
    }
    const Canvas memory = canvasInMemory(bench);
    outcome_.calls = listingOfStep(plan_, index, renderer_, memory);
    const BufferPicture buffer = pictureAfterStep(plan_, index, stepper.buffer, renderer_, memory);
    canvas.beginDrawing();
    paintImage(buffer.image, bench.viewport);
    canvas.resolve();
    outcome_.legend = buffer.legend;
    outcome_.milliseconds = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void Screen::drawNotice(Workbench& bench, const std::string& text, Backdrop backdrop) {
    if (backdrop == Backdrop::Blank) {
        glViewport(0, 0, bench.viewport.width, bench.viewport.height);
        glClearColor(bench.scene.background.r, bench.scene.background.g, bench.scene.background.b, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    } else {
        draw(bench, {outcome_.leftEdge, outcome_.rightEdge});
    }
    paintPanels({layOutNotice(text, bench.viewport, bench.settings.textSize, widthOfText)}, bench.viewport);
}

/// A window's own pixels may be covered by another window, and its depth and stencil may be of any format.
Canvas Screen::canvasInMemory(const Workbench& bench) {
    return {driver_, Canvas::Target::Memory, bench.viewport.width, bench.viewport.height, bench.settings.antialiasing};
}

void Screen::saveScreenshot(Workbench& bench, const fs::path& file) {
    const Canvas memory = canvasInMemory(bench);
    renderer_.execute(bench.planPicture(bench.planFrame()), memory);
    writeFile(file, encodePng(readBuffer(memory, bench.stepper ? bench.stepper->buffer : Buffer::Color).image));
}

std::string Screen::drawReport(const Workbench& bench) {
    const Settings& settings = bench.lesson ? bench.lesson->userSettings : bench.settings;
    return mirrorlab::drawReport(bench.title, {&bench.scene, bench.rig.camera(), settings, bench.viewport}, driver_,
                                 renderer_);
}

}  // namespace mirrorlab
