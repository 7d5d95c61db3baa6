#pragma once

#include "app/options.hpp"

namespace mirrorlab {

/// Opens the window, and runs GLUT's main loop until it is closed.
void runWindow(const Options& options);

}  // namespace mirrorlab
