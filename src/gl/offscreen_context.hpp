#pragma once

#include <memory>

namespace mirrorlab {

/// Makes a GL context current, with no window to be seen, for as long as the result lives. It has nothing to draw on
/// but a Canvas. CMake picks the source: WGL on Windows; elsewhere EGL, which needs no display, or a hidden GLUT
/// window.
std::shared_ptr<void> openOffscreenContext();

}  // namespace mirrorlab
