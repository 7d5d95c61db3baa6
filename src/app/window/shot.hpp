// A recording's frames are noted down while the user acts, and drawn afterwards, when there is time to draw them
// exactly.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "app/overlay/menu_imitation.hpp"
#include "app/ray_painter.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {

/// All that it takes to draw one of the window's pictures again.
struct Shot {
    std::shared_ptr<Scene> scene;  // a copy, which shots share until the next edit
    double sceneSeconds = 0;
    std::optional<std::pair<ObjectId, Pose>> dragged;
    Frame frame;  // of that copy
    std::shared_ptr<Tool> tool;
    Hud hud;
    FontSizes fontSizes;
    std::optional<MenuImitation> menu;
    bool showsPointer = true;
};

class ShotPainter {
public:
    ShotPainter(Driver& driver, Renderer& renderer) : driver_(driver), renderer_(renderer) {}

    /// The exact picture. `pointer` is where the mouse was.
    Image pictureOf(const std::shared_ptr<const Shot>& shot, Vec2 pointer);

private:
    Image draw(const Shot& shot);

    Driver& driver_;
    Renderer& renderer_;
    RayPainter rayPainter_{driver_, renderer_};
    PictureGui gui_;

    // Often only the pointer has moved, so the last picture is kept.
    std::shared_ptr<const Shot> lastShot_;
    Image lastPicture_;
    Vec2 pointerOnMenu_;
};

}  // namespace mirrorlab
