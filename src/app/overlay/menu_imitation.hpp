#pragma once

#include "ui/commands.hpp"

namespace mirrorlab {

/// The right-click menu at the moment of a pick, for a recording. The real one is a window of its own, which GL cannot
/// read. Returns where the pointer is to be drawn.
Vec2 showMenuImitation(const Workbench& bench, const Command& picked, Vec2 corner);

}  // namespace mirrorlab
