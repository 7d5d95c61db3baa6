#include "app/paced_canvas.hpp"

#include <ratio>

namespace mirrorlab {
namespace {

/// Returns whether it had to make a new canvas.
bool fit(std::unique_ptr<Canvas>& canvas, Driver& driver, Canvas::Target target, int width, int height,
         bool antialiasing) {
    if (canvas && canvas->suits(target, width, height, antialiasing)) return false;
    canvas = std::make_unique<Canvas>(driver, target, width, height, antialiasing);
    return true;
}

}  // namespace

bool PacedCanvas::resize(int width, int height, bool antialiasing) {
    return fit(full_, driver_, target_, width, height, antialiasing);
}

Frame PacedCanvas::beginFrame(const Frame& exact, Change change, const Renderer& renderer) {
    // GL may still be waiting for the screen to take the last picture. That wait is no part of this frame's time, or a
    // slow screen would pass for a slow graphics card.
    glFinish();
    start_ = Clock::now();

    const bool adapts = exact.settings.adaptive && full_->isInMemory();
    isPaced_ = adapts && (change == Change::Camera || change == Change::Objects);
    isRough_ = false;
    const std::optional<Frame> frame = adapts ? roughFrame(exact, change, renderer) : std::nullopt;
    if (!frame) return exact;

    fit(rough_, driver_, Canvas::Target::Memory, frame->viewport.width, frame->viewport.height,
        frame->settings.antialiasing);
    isRough_ = true;
    return *frame;
}

std::optional<Frame> PacedCanvas::roughFrame(const Frame& exact, Change change, const Renderer& renderer) {
    if (change == Change::WholeScene && driver_.isLlvmpipe) return draftOf(exact);
    if (!isPaced_ || pace_.isExact()) return std::nullopt;

    Frame frame = inQuality(exact, pace_.quality(), renderer.objectsWithCubeMaps());
    if (change == Change::Objects) {  // moving the camera changes no cube map
        ++cubeFaceTurn_;
        frame.budget.cubeFaceTurn = cubeFaceTurn_;
    }
    return frame;
}

double PacedCanvas::endFrame() {
    current().averageSamples();
    if (isRough_) {
        const bool isSmaller = rough_->viewport().width < full_->viewport().width;
        if (isSmaller) {
            if (!enlarger_) enlarger_.emplace(driver_);
            enlarger_->enlarge(*rough_, *full_);
        } else {
            full_->stretch(*rough_);
        }
    }
    glFinish();

    const double milliseconds = std::chrono::duration<double, std::milli>(Clock::now() - start_).count();
    if (isPaced_) pace_.record(milliseconds);
    return milliseconds;
}

}  // namespace mirrorlab
