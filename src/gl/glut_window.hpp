#pragma once

#include "gl/gl.hpp"
// GLEW must come first.
#include <GL/freeglut.h>

namespace mirrorlab {

enum class Placing { Centred, FullScreen };

/// Starts GLUT, unless it is running. With no display, the process ends with a message that closes with `advice`.
void startGlut(const char* advice);

/// Opens a window with depth and stencil buffers, and returns its number.
int openGlutWindow(int width, int height, Placing placing);

}  // namespace mirrorlab
