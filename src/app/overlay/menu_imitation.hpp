#pragma once

#include "ui/commands.hpp"

namespace mirrorlab {

/// The right-click menu at the moment of a pick, for a recording. The real one is a window of its own, which GL cannot
/// read.
class MenuImitation {
public:
    MenuImitation(const Workbench& bench, const Command& picked, Vec2 corner);

    /// Lays it out. Returns where the pointer is to be drawn.
    Vec2 show() const;

private:
    std::vector<std::string> top_;
    std::vector<std::string> below_;  // the submenu, if the pick was in one
    std::string pickedLabel_;
    std::string pickedSubmenu_;
    Vec2 corner_;
};

}  // namespace mirrorlab
