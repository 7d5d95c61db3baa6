#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scene/color.hpp"

namespace mirrorlab {

struct FontMetrics {
    int lineHeight;
    std::function<int(const std::string&)> width;

    int padding() const { return lineHeight / 3; }
};

/// Text that stays on one line. A swatch is a square of colour in front of it.
struct Word {
    std::string text;
    Color color = white;
    bool standsApart = false;  // with a wide space after it
    bool hasSwatch = false;
    Color swatch{};
    int x = 0, y = 0, width = 0;  // set by the layout, in pixels from the panel's top left
};

using Paragraph = std::vector<Word>;

/// A dark box of text. Its place is in pixels from the window's top left.
struct Panel {
    int x = 0, y = 0, width = 0, height = 0;
    std::vector<Word> words;
    int lineHeight = 0;
    bool isWhole = true;  // nothing had to be left out
};

/// Splits at the spaces.
Paragraph prose(const std::string& text, Color color = white);

/// Wraps the paragraphs to a panel of at most that size. What does not fit is left out.
Panel layOut(const std::vector<Paragraph>& paragraphs, const FontMetrics& metrics, int maxWidth, int maxHeight);

}  // namespace mirrorlab
