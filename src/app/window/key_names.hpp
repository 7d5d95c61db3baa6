// GLUT's key codes, under the names that the command table uses. A key with no name gives an empty one.
#pragma once

#include <string>

namespace mirrorlab {

std::string nameOfKey(unsigned char character);
std::string nameOfSpecialKey(int code);

/// With Ctrl down, a letter arrives as a control character. Any other key gives an empty name.
std::string nameOfLetterUnderCtrl(unsigned char character);

bool isShiftKey(int code);

}  // namespace mirrorlab
