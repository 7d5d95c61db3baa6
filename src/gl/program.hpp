#pragma once

#include <optional>
#include <string>

#include "gl/driver.hpp"
#include "gl/gl.hpp"
#include "mirrorlab/matrix.hpp"

namespace mirrorlab {

/// `head` goes in front of both sources. Gives nothing if the driver has no shaders, or refuses these.
std::optional<GlProgram> linkProgram(Driver& driver, const std::string& head, const std::string& vertexSource,
                                     const std::string& fragmentSource);

/// Of the program in use.
void setUniform(GLint location, const Matrix& matrix);

}  // namespace mirrorlab
