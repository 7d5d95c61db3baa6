#pragma once

#include "gl/gl.hpp"
// GLEW must come first.
#include <GL/freeglut.h>

namespace mirrorlab {

enum class Placing { Centred, FullScreen };

/// Starts GLUT and opens a window with depth and stencil buffers. Returns its number.
/// If there is no display, the process ends with a message that closes with `advice`.
int openGlutWindow(int width, int height, Placing placing, const char* advice);

}  // namespace mirrorlab
