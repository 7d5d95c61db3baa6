#pragma once

#include "gl/gl.hpp"
// GLEW must come first.
#include <GL/freeglut.h>

namespace mirrorlab {

/// Starts GLUT and opens a window with depth and stencil buffers. Returns its number.
int openGlutWindow(const char* title, int width, int height);

}  // namespace mirrorlab
