#include "gl/glut_window.hpp"
#include "gl/offscreen_context.hpp"

namespace mirrorlab {

std::shared_ptr<void> openOffscreenContext() {
    const int window =
        openGlutWindow(64, 64, Placing::Centred, "To draw without one, build mirrorlab again with EGL (libegl-dev).");
    glutHideWindow();
    return {nullptr, [window](const void*) { glutDestroyWindow(window); }};
}

}  // namespace mirrorlab
