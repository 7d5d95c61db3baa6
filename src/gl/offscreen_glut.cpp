#include "gl/glut_window.hpp"
#include "gl/offscreen_context.hpp"

namespace mirrorlab {

std::shared_ptr<void> openOffscreenContext() {
    startGlut("To draw without a display, build mirrorlab again with EGL (on Debian or Ubuntu, libegl-dev).");
    const int window = openGlutWindow(1, 1, Placing::Centred);
    glutDisplayFunc([] {});
    glutHideWindow();
    glutMainLoopEvent();  // which is what hides it
    return {nullptr, [window](const void*) { glutDestroyWindow(window); }};
}

}  // namespace mirrorlab
