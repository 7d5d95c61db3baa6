// GLUT's key codes, under the names that the command table uses. A key with no name gives an empty one.
#pragma once

#include <string>

namespace mirrorlab {

std::string nameOfKey(unsigned char character);
std::string nameOfSpecialKey(int code);

}  // namespace mirrorlab
