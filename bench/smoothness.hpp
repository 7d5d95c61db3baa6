#pragma once

#include "io/files.hpp"

namespace mirrorlab {

/// Times the window's way of drawing, along a camera path, in each shipped scene and in a closed room of mirrors.
void printSmoothness(const fs::path& folder);

}  // namespace mirrorlab
