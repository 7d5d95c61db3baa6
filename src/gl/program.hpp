#pragma once

#include <string>

#include "gl/gl.hpp"
#include "math/matrix.hpp"

namespace mirrorlab {

/// `head` goes in front of both sources. Throws, with the compiler's message, if the driver refuses them.
GlProgram linkProgram(const std::string& head, const char* vertexSource, const char* fragmentSource);

/// Of the program in use.
void setUniform(GLint location, const Matrix& matrix);

}  // namespace mirrorlab
