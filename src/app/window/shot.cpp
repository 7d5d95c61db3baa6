#include "app/window/shot.hpp"

#include "app/overlay/hud_cards.hpp"
#include "app/pictures_in_memory.hpp"
#include "app/window/painters.hpp"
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

}  // namespace

Image ShotPainter::pictureOf(const std::shared_ptr<const Shot>& shot, Vec2 pointer) {
    if (shot != lastShot_) lastPicture_ = driver_.drawAgainIfRefused([&] { return draw(*shot); });
    lastShot_ = shot;
    if (shot->menu) return withPointer(lastPicture_, pointerOnMenu_);
    return shot->showsPointer ? withPointer(lastPicture_, pointer) : lastPicture_;
}

Image ShotPainter::draw(const Shot& shot) {
    shot.scene->setTime(shot.sceneSeconds);
    if (shot.dragged) shot.scene->setPose(shot.dragged->first, shot.dragged->second);
    shot.scene->refresh();
    const Canvas canvas = canvasInMemory(driver_, shot.frame);
    Frame frame = shot.frame;
    frame.viewport = canvas.viewport();
    const FramePlan plan = optimise(planFrame(frame));

    std::optional<Canvas> stencilView;
    if (frame.settings.stencilView) {
        const Viewport size = sizeOfStencilView(frame.viewport);
        stencilView.emplace(driver_, Canvas::Target::Memory, size.width, size.height, false);
        renderer_.execute(shot.tool->stencilViewOf(plan), *stencilView);
    }
    CanvasPainter painter(driver_, renderer_, rayPainter_, canvas);
    shot.tool->draw(plan, painter);
    gui_.paint(frame.viewport, shot.fontSizes, [&] {
        showHud(shot.hud, stencilView ? &*stencilView : nullptr, static_cast<float>(frame.viewport.width));
        if (shot.menu) pointerOnMenu_ = shot.menu->show();
    });
    return canvas.readColor();
}

}  // namespace mirrorlab
