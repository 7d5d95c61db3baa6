#include "app/window/hud_painter.hpp"

#include "app/window/stroke_font.hpp"
#include "gl/pipeline.hpp"
#include "gl/textures.hpp"

namespace mirrorlab {
namespace {

void fill(int x, int y, int width, int height, Color color, float alpha = 1) {
    glColor4fv(rgba(color, alpha).data());
    glRecti(x, y, x + width, y + height);
}

}  // namespace

void beginOverlay(const Viewport& window) {
    PipelineState state;
    state.depth = noDepth;
    state.blend = Blend::Over;
    TranscribedGl gl;
    applyState(gl, state, nullptr);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, window.width, window.height, 0, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
}

void paintPanels(const std::vector<Panel>& panels, const Viewport& window) {
    beginOverlay(window);
    for (const Panel& panel : panels) {
        const int line = panel.lineHeight;
        fill(panel.x, panel.y, panel.width, panel.height, {0.03F, 0.04F, 0.07F}, 0.85F);
        for (const Word& word : panel.words) {
            const int x = panel.x + word.x, y = panel.y + word.y;
            if (word.hasSwatch) {
                fill(x, y + 2, line - 4, line - 4, {0.6F, 0.6F, 0.6F});
                fill(x + 1, y + 3, line - 6, line - 6, word.swatch);
            }
            glColor4fv(rgba(word.color).data());
            drawText(word.text, x + (word.hasSwatch ? line : 0), y, line);
        }
    }
    // llvmpipe gives the next draw after smooth lines only one sample a pixel, so that draw is an invisible one.
    fill(0, 0, 1, 1, black, 0);
}

void loadOverlay(const GlTexture& texture, const Image& image) {
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    setWrap(GL_TEXTURE_2D, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
}

void enableOverlayTexture(const GlTexture& texture) {
    glEnable(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_MODULATE);
    loadTextureMatrix({});
}

void paintOverlay(const GlTexture& texture, const Viewport& window, double top, double bottom) {
    beginOverlay(window);
    enableOverlayTexture(texture);
    glColor4f(1, 1, 1, 1);
    glBegin(GL_QUADS);
    for (const Vec2 corner : {Vec2{0, top}, {0, bottom}, {1, bottom}, {1, top}}) {
        glTexCoord2d(corner.x, corner.y);
        glVertex2d(corner.x * window.width, corner.y * window.height);
    }
    glEnd();
    glDisable(GL_TEXTURE_2D);
}

void paintImage(const Image& image, const Viewport& window) {
    beginOverlay(window);
    glWindowPos2i(0, window.height);
    glPixelZoom(1, -1);
    glDrawPixels(image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    glPixelZoom(1, 1);
}

}  // namespace mirrorlab
