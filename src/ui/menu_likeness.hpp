#pragma once

#include "ui/commands.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {

/// The right-click menu at the moment of a pick, for a recording: the real one is a window of its own.
struct MenuLikeness {
    std::vector<Panel> panels;
    Vec2 pointer;  // on the picked entry
};

MenuLikeness likenessOfMenu(const Workbench& bench, const Command& picked, Vec2 corner, const TextWidth& widthOf);

}  // namespace mirrorlab
