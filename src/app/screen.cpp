#include "app/screen.hpp"

#include <chrono>

#include "app/hud_painter.hpp"
#include "app/options.hpp"
#include "app/read_buffer.hpp"
#include "app/report.hpp"
#include "inspect/guide_lines.hpp"
#include "io/image_file.hpp"

namespace mirrorlab {

Screen::Screen() : driver_(Driver::current(printWarning)) {}

const Canvas& Screen::canvasFor(Workbench& bench) {
    const int width = bench.viewport.width, height = bench.viewport.height;
    if (!canvas_ || !canvas_->suits(width, height, bench.settings.antialiasing))
        canvas_.emplace(driver_, Canvas::Target::Window, width, height, bench.settings.antialiasing);
    bench.viewport = canvas_->viewport();
    return *canvas_;
}

void Screen::draw(Workbench& bench) {
    const Canvas& canvas = canvasFor(bench);
    const auto start = std::chrono::steady_clock::now();
    const FramePlan frame = bench.planFrame();
    FramePlan picture = bench.planPicture(frame);

    FrameOutcome outcome;
    if (bench.stepper && bench.stepper->buffer != Buffer::Color) {
        const BufferPicture buffer = drawInMemory(bench, picture);
        canvas.beginDrawing();
        paintImage(buffer.image, bench.viewport);
        outcome.legend = buffer.legend;
    } else {
        if (bench.selected != noObject && !bench.stepper)
            picture.steps.push_back(highlightStep(picture.frame, bench.selected));
        renderer_.execute(picture, canvas);
    }
    canvas.resolve();
    glFinish();
    outcome.milliseconds = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    paintPanels(layOutHud(bench, frame, outcome, fontsFor(bench.viewport)), bench.viewport);
}

/// A window's own pixels may be covered by another window, and its depth and stencil may be of any format.
BufferPicture Screen::drawInMemory(const Workbench& bench, const FramePlan& picture) {
    const Canvas memory(driver_, Canvas::Target::Memory, bench.viewport.width, bench.viewport.height,
                        bench.settings.antialiasing);
    renderer_.execute(picture, memory);
    return readBuffer(memory, bench.stepper ? bench.stepper->buffer : Buffer::Color);
}

void Screen::saveScreenshot(Workbench& bench, const fs::path& file) {
    writeFile(file, encodePng(drawInMemory(bench, bench.planPicture(bench.planFrame())).image));
}

void Screen::saveReport(Workbench& bench, const fs::path& folder) {
    writeReport(folder, bench.title, bench.planFrame(), driver_, renderer_);
}

}  // namespace mirrorlab
