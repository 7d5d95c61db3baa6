#include "app/window/stroke_font.hpp"

#include <map>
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

/// The ends of a letter's lines, in pairs. GLUT only draws them, so they are caught in GL's feedback mode.
std::vector<Point3> traceLetter(char letter) {
    constexpr GLint reach = 256;  // each way from the letter's origin, at one pixel a unit
    std::vector<GLfloat> feedback(2000);
    glPushAttrib(GL_VIEWPORT_BIT);
    glViewport(0, 0, 2 * reach, 2 * reach);
    glMatrixMode(GL_PROJECTION);
    glPushMatrix();
    glLoadMatrixd(scaling({1.0 / reach, 1.0 / reach, 1}).elements.data());
    glFeedbackBuffer(static_cast<GLsizei>(feedback.size()), GL_2D, feedback.data());
    glRenderMode(GL_FEEDBACK);
    glutStrokeCharacter(GLUT_STROKE_ROMAN, letter);  // which also moves the projection on, to the next letter
    feedback.resize(static_cast<std::size_t>(std::max(0, glRenderMode(GL_RENDER))));
    glPopMatrix();
    glMatrixMode(GL_MODELVIEW);
    glPopAttrib();

    std::vector<Point3> ends;
    for (std::size_t i = 0; i + 4 < feedback.size(); i += 5)  // a token, and two points
        for (const std::size_t x : {i + 1, i + 3})
            ends.push_back(Point3{feedback[x], feedback[x + 1], 0} - Vec3{reach, reach, 0});
    return ends;
}

void addLetter(std::vector<Point3>& ends, char letter, const Matrix& letterToPixels) {
    static std::map<char, std::vector<Point3>> traced;
    if (!traced.contains(letter)) traced[letter] = traceLetter(letter);
    for (const Point3 end : traced[letter]) ends.push_back(end * letterToPixels);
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
    std::vector<Point3> ends;
    for (const Glyph glyph : glyphsOf(text)) {
        const double advance = advanceOf(glyph.letter);
        const double rise = glyph.accent == ',' ? -8 : glyph.letter >= 'a' ? 50 : 80;
        addLetter(ends, glyph.letter, toPixels);
        addLetter(
            ends, glyph.accent,
            scaling({0.6, 0.6, 1}) * translation({(advance - 0.6 * advanceOf(glyph.accent)) / 2, rise, 0}) * toPixels);
        toPixels = translation({advance, 0, 0}) * toPixels;
    }

    // All in one draw: a software renderer takes several times as long over smooth lines that come letter by letter.
    glEnable(GL_LINE_SMOOTH);
    glLineWidth(std::max(1.2F, static_cast<float>(lineHeight) / 14));
    glBegin(GL_LINES);
    for (const Point3 end : ends) glVertex2d(end.x, end.y);
    glEnd();
    glLineWidth(1);
    glDisable(GL_LINE_SMOOTH);
}

}  // namespace mirrorlab
