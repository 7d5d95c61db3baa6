#include "app/hud_painter.hpp"

#include "gl/glut_window.hpp"
#include "gl/pipeline.hpp"

namespace mirrorlab {
namespace {

bool isLarge(const Viewport& window) { return window.width >= 1400 && window.height >= 850; }

void* glutFont(Font font, bool large) {
    if (font == Font::Code) return large ? GLUT_BITMAP_9_BY_15 : GLUT_BITMAP_8_BY_13;
    return large ? GLUT_BITMAP_HELVETICA_18 : GLUT_BITMAP_HELVETICA_12;
}

/// GLUT's fonts hold Latin-1. Any other character of the UTF-8 text becomes a question mark.
std::vector<unsigned char> toLatin1(const std::string& text) {
    std::vector<unsigned char> letters;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        if (byte == 0xC2 || byte == 0xC3)
            letters.push_back(static_cast<unsigned char>((byte & 3) << 6 | (text[++i] & 0x3F)));
        else if (byte < 0x80 || byte >= 0xC0)
            letters.push_back(byte < 0x80 ? byte : '?');
    }
    letters.push_back(0);
    return letters;
}

/// From here on, coordinates are pixels from the top left.
void beginOverlay(const Viewport& window) {
    PipelineState state;
    state.depth = noDepth;
    state.blend = Blend::Over;
    applyState(state, nullptr);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, window.width, window.height, 0, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
}

void fill(int x, int y, int width, int height, Color color, float alpha = 1) {
    glColor4fv(rgba(color, alpha).data());
    glRecti(x, y, x + width, y + height);
}

}  // namespace

FontMetrics fontsFor(const Viewport& window) {
    const bool large = isLarge(window);
    return {large ? 23 : 15, [large](const std::string& text, Font font) {
                return glutBitmapLength(glutFont(font, large), toLatin1(text).data());
            }};
}

void paintPanels(const std::vector<Panel>& panels, const Viewport& window) {
    const int line = fontsFor(window).lineHeight;
    beginOverlay(window);
    for (const Panel& panel : panels) {
        fill(panel.x, panel.y, panel.width, panel.height, {0.03F, 0.04F, 0.07F}, 0.8F);
        for (const Word& word : panel.words) {
            const int x = panel.x + word.x, y = panel.y + word.y;
            if (word.hasSwatch) {
                fill(x, y + 2, line - 4, line - 4, {0.6F, 0.6F, 0.6F});
                fill(x + 1, y + 3, line - 6, line - 6, word.swatch);
            }
            glColor4fv(rgba(word.color).data());
            glWindowPos2i(x + (word.hasSwatch ? line : 0), window.height - y - line * 4 / 5);
            glutBitmapString(glutFont(word.font, isLarge(window)), toLatin1(word.text).data());
        }
    }
}

void paintImage(const Image& image, const Viewport& window) {
    beginOverlay(window);
    glWindowPos2i(0, window.height);
    glPixelZoom(1, -1);
    glDrawPixels(image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    glPixelZoom(1, 1);
}

}  // namespace mirrorlab
