#include "app/window/shot.hpp"

#include <algorithm>

#include "app/overlay/hud_cards.hpp"
#include "app/read_buffer.hpp"
#include "app/step_picture.hpp"
#include "inspect/stencil_view.hpp"
#include "optimise/optimise.hpp"

namespace mirrorlab {
namespace {

/// GL cannot read the real pointer, so an arrow is drawn in its place.
Image withPointer(Image picture, Vec2 tip) {
    const auto isInArrow = [](int x, int y) {
        return x >= 0 && x <= y &&
               ((y <= 19 - x / 2 && (y <= 13 || x + y <= 19)) || (y <= 22 && std::abs(2 * x - y + 2) <= 4));
    };
    for (int y = 0; y <= 22; ++y)
        for (int x = 0; x <= 14; ++x) {
            const int column = static_cast<int>(tip.x) + x;
            const int row = static_cast<int>(tip.y) + y;
            if (!isInArrow(x, y) || column < 0 || row < 0 || column >= picture.width || row >= picture.height) continue;
            const bool isInside =
                isInArrow(x - 1, y) && isInArrow(x + 1, y) && isInArrow(x, y - 1) && isInArrow(x, y + 1);
            picture.at(column, row) = isInside ? Pixel{255, 255, 255} : Pixel{};
        }
    return picture;
}

/// The window's picture may have had another size, and so a step or a view more.
Tool fittedToPlan(Tool tool, const FramePlan& plan) {
    if (auto* stepper = std::get_if<Stepper>(&tool))
        stepper->stepsDone = std::min(stepper->stepsDone, plan.steps.size());
    if (auto* observer = std::get_if<Observer>(&tool))
        observer->watched = std::min<ViewId>(observer->watched, plan.views.back().id);
    return tool;
}

}  // namespace

Image ShotPainter::pictureOf(const std::shared_ptr<const Shot>& shot, Vec2 pointer) {
    if (shot != lastShot_) lastPicture_ = driver_.drawAgainIfRefused([&] { return draw(*shot); });
    lastShot_ = shot;
    if (shot->menu) return withPointer(lastPicture_, pointerOnMenu_);
    return shot->showsPointer ? withPointer(lastPicture_, pointer) : lastPicture_;
}

Image ShotPainter::draw(const Shot& shot) {
    shot.scene->objects.setTime(shot.sceneSeconds);
    if (shot.dragged) shot.scene->setPose(shot.dragged->first, shot.dragged->second);
    const Canvas canvas = canvasInMemory(driver_, shot.frame);
    Frame frame = shot.frame;
    frame.viewport = canvas.viewport();
    const FramePlan plan = optimise(planFrame(frame));
    const Tool tool = fittedToPlan(shot.tool, plan);

    std::optional<Canvas> stencilView;
    if (frame.settings.stencilView) {
        const Viewport size = sizeOfStencilView(frame.viewport);
        stencilView.emplace(driver_, Canvas::Target::Memory, size.width, size.height, false);
        renderer_.execute(planStencilView(plan, tool), *stencilView);
    }
    drawThroughTool(plan, tool, canvas);
    gui_.paint(frame.viewport, shot.fontSizes, [&] {
        showHud(shot.hud, stencilView ? &*stencilView : nullptr, static_cast<float>(frame.viewport.width));
        if (shot.menu) pointerOnMenu_ = shot.menu->show();
    });
    return canvas.readColor();
}

void ShotPainter::drawThroughTool(const FramePlan& plan, const Tool& tool, const Canvas& canvas) {
    if (const auto* stepper = std::get_if<Stepper>(&tool)) {
        canvas.drawImage(pictureAfterStep(plan, stepper->stepsDone - 1, stepper->buffer, renderer_, canvas).image);
    } else if (const auto* ray = std::get_if<RayFollower>(&tool)) {
        rayPainter_.takeInset(plan.frame);
        rayPainter_.paint(plan.frame, ray->shown, ray->rig.camera(), canvas);
    } else {
        renderer_.execute(throughTool(plan, tool), canvas);
    }
}

}  // namespace mirrorlab
