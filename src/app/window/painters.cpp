#include "app/window/painters.hpp"

#include "app/pictures_in_memory.hpp"
#include "app/step_picture.hpp"
#include "inspect/guide_lines.hpp"

namespace mirrorlab {

void CanvasPainter::draw(FramePlan plan) {
    // A tool works from the exact frame, but while things move its picture may get a smaller canvas.
    plan.frame.viewport = canvas_.viewport();
    renderer_.execute(withGuides(std::move(plan), highlighted), canvas_);
}

Painter::StepFacts CanvasPainter::drawStep(const FramePlan& plan, std::size_t index, Buffer buffer) {
    const Listing calls = listingOfStep(plan, index, renderer_, canvas_);
    if (!driver_.framebuffers && buffer == Buffer::Color) {
        renderer_.execute(plan, canvas_, index + 1);  // with no tint, which is worked out in memory
        return {calls};
    }
    const BufferPicture picture = pictureAfterStep(plan, index, buffer, renderer_, canvasInMemory(driver_, plan.frame));
    canvas_.drawImage(picture.image);
    return {calls, picture.legend};
}

void CanvasPainter::drawRay(const FramePlan& plan, const FollowedRay& ray, const Camera& outside) {
    if (!keepsInset) rayPainter_.takeInset(plan.frame);
    keepsInset = true;
    rayPainter_.paint(plan.frame, ray, outside, canvas_);
}

void ScreenshotPainter::draw(FramePlan plan) {
    const Canvas canvas = canvasInMemory(driver_, plan.frame);
    renderer_.execute(withGuides(std::move(plan)), canvas);
    picture = canvas.readColor();
}

Painter::StepFacts ScreenshotPainter::drawStep(const FramePlan& plan, std::size_t index, Buffer buffer) {
    picture = plainPictureAfterStep(plan, index, buffer, renderer_, canvasInMemory(driver_, plan.frame)).image;
    return {};
}

}  // namespace mirrorlab
