// UTF-8 text at any size, in GLUT's stroke font.
#pragma once

#include <string>

namespace mirrorlab {

/// In heights of a line.
double widthOfText(const std::string& text);

/// In the current colour, from the top left of its line, in pixels with y running down.
void drawText(const std::string& text, int x, int y, int lineHeight);

}  // namespace mirrorlab
