#include "app/stroke_font.hpp"

#include <string_view>
#include <vector>

#include "gl/glut_window.hpp"
#include "math/matrix.hpp"

namespace mirrorlab {
namespace {

// In the font's units, in which a capital is 100 high.
constexpr double lineUnits = 176, baseline = 130, spaceUnits = 48, trackingUnits = 5;

struct Glyph {
    char letter, accent = ' ';
};

/// The font holds ASCII. The letters of Western Europe are made up from that, and any other is a question mark.
std::vector<Glyph> glyphsOf(const std::string& text) {
    constexpr std::string_view letters = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
    constexpr std::string_view accents = "`'^~\"o ,`'^\"`'^\" ~`'^~\"  `'^\"'  ";
    std::vector<Glyph> glyphs;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        if (byte == 0xC3) {
            const std::size_t index = static_cast<unsigned char>(text[++i]) % letters.size();
            glyphs.push_back({letters[index], accents[index % accents.size()]});
        } else if (byte < 0x80 || byte >= 0xC0) {
            glyphs.push_back({byte < 0x80 ? text[i] : '?'});
        }
    }
    return glyphs;
}

double advanceOf(char letter) {
    return letter == ' ' ? spaceUnits : glutStrokeWidth(GLUT_STROKE_ROMAN, letter) + trackingUnits;
}

void drawLetter(char letter, const Matrix& letterToPixels) {
    if (letter == ' ') return;
    glLoadMatrixd(letterToPixels.elements.data());
    glutStrokeCharacter(GLUT_STROKE_ROMAN, letter);
}

}  // namespace

double widthOfText(const std::string& text) {
    double units = 0;
    for (const Glyph glyph : glyphsOf(text)) units += advanceOf(glyph.letter);
    return units / lineUnits;
}

void drawText(const std::string& text, int x, int y, int lineHeight) {
    const double scale = lineHeight / lineUnits;
    Matrix toPixels = scaling({scale, -scale, 1}) * translation({x + 0.5, y + std::round(baseline * scale) + 0.5, 0});
    glEnable(GL_LINE_SMOOTH);
    glLineWidth(std::max(1.2F, static_cast<float>(lineHeight) / 14));
    for (const Glyph glyph : glyphsOf(text)) {
        const double advance = advanceOf(glyph.letter);
        const double rise = glyph.accent == ',' ? -8 : glyph.letter >= 'a' ? 50 : 80;
        drawLetter(glyph.letter, toPixels);
        drawLetter(glyph.accent, scaling({0.6, 0.6, 1}) *
                                     translation({(advance - 0.6 * advanceOf(glyph.accent)) / 2, rise, 0}) * toPixels);
        toPixels = translation({advance, 0, 0}) * toPixels;
    }
    glLineWidth(1);
    glDisable(GL_LINE_SMOOTH);
    glLoadIdentity();
}

}  // namespace mirrorlab
