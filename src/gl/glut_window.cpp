#include "gl/glut_window.hpp"

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace mirrorlab {
namespace {

const char* adviceOnError = "";

/// freeglut cannot go on after an error, so this must end the process.
[[noreturn]] void reportGlutError(const char* format, va_list arguments) {
    std::fputs("mirrorlab: error: cannot open a window: ", stderr);
    std::vfprintf(stderr, format, arguments);
    std::fprintf(stderr, "\n%s\n", adviceOnError);
    std::_Exit(EXIT_FAILURE);
}

}  // namespace

void startGlut(const char* advice) {
    if (glutGet(GLUT_INIT_STATE) != 0) return;
    adviceOnError = advice;
    std::string name = "mirrorlab";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    glutInitErrorFunc(reportGlutError);
    glutInit(&count, arguments.data());
    glutSetOption(GLUT_ACTION_ON_WINDOW_CLOSE, GLUT_ACTION_GLUTMAINLOOP_RETURNS);
}

int openGlutWindow(int width, int height, Placing placing) {
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH | GLUT_STENCIL);
    if (glutGet(GLUT_DISPLAY_MODE_POSSIBLE) == 0)
        throw std::runtime_error(
            "this display offers no stencil buffer; set it to 24-bit colour, or update the graphics driver");
    glutInitWindowSize(width, height);
    glutInitWindowPosition(std::max(0, (glutGet(GLUT_SCREEN_WIDTH) - width) / 2),
                           std::max(0, (glutGet(GLUT_SCREEN_HEIGHT) - height) / 2));
    if (placing == Placing::FullScreen) glutInitWindowPosition(0, 0);  // or, with no window manager, it ends askew
    const int window = glutCreateWindow("mirrorlab");
    if (placing == Placing::FullScreen) glutFullScreen();
    return window;
}

}  // namespace mirrorlab
