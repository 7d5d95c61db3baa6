#include "gl/glut_window.hpp"
#include "gl/offscreen_context.hpp"

namespace mirrorlab {

std::shared_ptr<void> openOffscreenContext() {
    const int window = openGlutWindow("mirrorlab", 64, 64);
    glutHideWindow();
    return {nullptr, [window](const void*) { glutDestroyWindow(window); }};
}

}  // namespace mirrorlab
