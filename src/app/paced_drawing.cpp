#include "app/paced_drawing.hpp"

#include <chrono>

#include "app/window/hud_painter.hpp"

namespace mirrorlab {

const Canvas& PacedDrawing::drawRough(const Frame& frame, const Planner& plan, const Quality& quality,
                                      bool keepsCubes) {
    const Frame rough = hastened(frame, quality, keepsCubes ? std::nullopt : std::optional(++turn_));
    const Viewport& size = rough.viewport;
    if (!rough_ || !rough_->suits(Canvas::Target::Memory, size.width, size.height, rough.settings.antialiasing))
        rough_.emplace(driver_, Canvas::Target::Memory, size.width, size.height, rough.settings.antialiasing);
    if (!enlarger_ && driver_.shaders) enlarger_.emplace();
    renderer_.execute(plan(rough), *rough_);
    rough_->resolve();
    return *rough_;
}

double PacedDrawing::draw(const Frame& frame, const Planner& plan, const Canvas& canvas, Change change) {
    const auto start = std::chrono::steady_clock::now();
    const bool adapts = frame.settings.adaptive && canvas.isInMemory();
    quality_ = adapts && change != Change::None ? pace_.quality() : nullptr;
    if (change != Change::Clock || !isCoarse(quality_)) movingParts_.reset();

    if (quality_ == nullptr) {
        renderer_.execute(plan(frame), canvas);
        canvas.resolve();
    } else {
        // A cube map does not depend on the camera, and ripples alone are not worth drawing it again.
        const Canvas& rough = drawRough(frame, plan, *quality_, frame.objects().animated().empty());
        if (movingParts_) loadOverlay(cutOut_, movingParts_->cutOut(rough.readColor()));
        showAgain(canvas);
    }
    glFinish();
    const double taken = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    if (adapts && change != Change::None)
        pace_.tookWhileMoving(taken);
    else
        pace_.tookExactly(taken);

    // The same moment in rough is what the frames to come are compared with.
    if (const Quality* next = pace_.quality();
        adapts && quality_ == nullptr && isCoarse(next) && frame.scene->moves()) {
        movingParts_.emplace(drawRough(frame, plan, *next, true).readColor());
        showAgain(canvas);
    }
    return taken;
}

void PacedDrawing::showAgain(const Canvas& canvas) const {
    if (quality_ == nullptr || !rough_) return canvas.showAgain();
    if (!movingParts_) return enlarger_ ? enlarger_->enlarge(*rough_, canvas) : canvas.stretch(*rough_);
    canvas.showAgain();
    const auto [top, bottom] = movingParts_->rows();
    const double height = rough_->viewport().height;
    paintOverlay(cutOut_, canvas.viewport(), top / height, bottom / height);
}

}  // namespace mirrorlab
