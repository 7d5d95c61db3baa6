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

void Screen::draw(Workbench& bench, std::pair<int, int> edges) {
    const Canvas& canvas = canvasFor(bench);
    const Camera camera = bench.rig.camera();
    const Subject subject{bench.readings,   bench.moves,    bench.seconds, camera.worldToView,
                          camera.fov.value, bench.settings, bench.selected};
    const bool isPlain = !bench.lesson && !bench.stepper && !bench.observer;
    if (isPlain && onCanvas_ == subject) {
        canvas.showAgain();
    } else {
        onCanvas_.reset();
        drawPicture(bench, canvas);
        if (isPlain && canvas.isInMemory()) onCanvas_ = subject;
    }
    std::tie(outcome_.leftEdge, outcome_.rightEdge) = edges;
    paintPanels(layOutHud(bench, plan_, outcome_, widthOfText), bench.viewport);
}

void Screen::drawPicture(Workbench& bench, const Canvas& canvas) {
    const auto start = std::chrono::steady_clock::now();
    const FramePlan& plan = plan_ = bench.planFrame();

    FrameOutcome outcome;
    if (bench.stepper && (driver_.framebuffers || bench.stepper->buffer != Buffer::Color)) {
        const Canvas memory = canvasInMemory(bench);
        const std::size_t index = bench.stepper->stepsDone - 1;
        outcome.calls = listingOfStep(plan, index, renderer_, memory);
        const BufferPicture buffer = pictureAfterStep(plan, index, bench.stepper->buffer, renderer_, memory);
        canvas.beginDrawing();
        paintImage(buffer.image, bench.viewport);
        outcome.legend = buffer.legend;
    } else {
        if (bench.stepper) outcome.calls = listingOfStep(plan, bench.stepper->stepsDone - 1, renderer_, canvas);
        FramePlan picture = bench.planPicture(plan);
        if (bench.selected != noObject) picture.steps.push_back(highlightStep(picture.frame, bench.selected));
        renderer_.execute(picture, canvas);
    }
    canvas.resolve();
    glFinish();
    outcome.milliseconds = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    outcome_ = std::move(outcome);
}

void Screen::drawNotice(Workbench& bench, const std::string& text, Backdrop backdrop) {
    if (backdrop == Backdrop::Blank) {
        glViewport(0, 0, bench.viewport.width, bench.viewport.height);
        glClearColor(bench.scene.background.r, bench.scene.background.g, bench.scene.background.b, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    } else {
        draw(bench);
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
