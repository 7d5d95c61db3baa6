#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scene/color.hpp"

namespace mirrorlab {

enum class Font { Prose, Code };

struct FontMetrics {
    int lineHeight;
    std::function<int(const std::string&, Font)> width;
};

/// Text that stays on one line. A swatch is a square of colour in front of it.
struct Word {
    std::string text;
    Color color = white;
    Font font = Font::Prose;
    bool hasSwatch = false;
    Color swatch{};
    int x = 0, y = 0, width = 0;  // set by the layout, in pixels from the panel's top left
};

using Paragraph = std::vector<Word>;

/// A dark box of text. Its place is in pixels from the window's top left.
struct Panel {
    int x = 0, y = 0, width = 0, height = 0;
    std::vector<Word> words;
};

inline constexpr int panelPadding = 6;

/// Splits at the spaces.
Paragraph prose(const std::string& text, Color color = white);

/// Wraps the paragraphs to a panel of at most that size. What does not fit is left out.
Panel layOut(const std::vector<Paragraph>& paragraphs, const FontMetrics& metrics, int maxWidth, int maxHeight);

}  // namespace mirrorlab
