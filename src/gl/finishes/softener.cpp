#include "gl/finishes/softener.hpp"

#include <cmath>

#include "gl/program.hpp"
#include "shader_sources.hpp"

namespace mirrorlab {
namespace {

/// The spread of the reflected rays at a blur of 1, in radians.
constexpr double widestSpread = 0.06;

void fillScissor() { glRectf(-1, -1, 1, 1); }

void set(GLuint program, const char* name, double value) {
    glUniform1f(glGetUniformLocation(program, name), static_cast<GLfloat>(value));
}

void set(GLuint program, const char* name, Vec2 value) {
    glUniform2f(glGetUniformLocation(program, name), static_cast<GLfloat>(value.x), static_cast<GLfloat>(value.y));
}

void use(GLuint program, const Rect& box, const Viewport& viewport) {
    glUseProgram(program);
    set(program, "size", {static_cast<double>(viewport.width), static_cast<double>(viewport.height)});
    const auto edge = [](int pixels) { return static_cast<GLfloat>(pixels); };
    glUniform4f(glGetUniformLocation(program, "box"), edge(box.x), edge(box.y), edge(box.x + box.width),
                edge(box.y + box.height));
}

/// The alpha becomes 1 where the stencil passes, and 0 elsewhere.
void markInAlpha() {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    for (const GLenum mode : {GLenum{GL_PROJECTION}, GLenum{GL_MODELVIEW}}) {
        glMatrixMode(mode);
        glLoadIdentity();
    }
    glColor4f(1, 1, 1, 1);
    fillScissor();
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

}  // namespace

void Softener::soften(const Soften& work, const FramePlan& plan, const View& view, const Canvas& canvas) {
    const GLuint rippling = programOf(rippleFragmentSource, work.ripple > 0);
    const GLuint blurring = work.blur > 0 ? programOf(blurFragmentSource, false) : 0;
    if (driver_.hasRefusedShader) return;

    const Viewport& viewport = canvas.viewport();
    const Rect box = view.scissor.value_or(Rect{});
    const std::pair size(viewport.width, viewport.height);
    if (!scratch_.contains(size)) {
        if (scratch_.size() > 4) scratch_.clear();  // a window is being resized
        scratch_.emplace(size, Scratch{{viewport, true}, {viewport, false}, {viewport, false}});
        // The waves move pixels by fractions.
        glBindTexture(GL_TEXTURE_2D, scratch_.at(size).copy.color.name());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        canvas.beginDrawing();
    }
    const Scratch& scratch = scratch_.at(size);
    markInAlpha();
    canvas.copy(box, scratch.copy);

    // Each pass reads what the one before it drew, and the last one draws on the canvas.
    const TextureTarget* from = &scratch.copy;
    const auto pass = [&](bool isLast) {
        const TextureTarget* to = from == &scratch.even ? &scratch.odd : &scratch.even;
        if (isLast || !to->framebuffer) {
            canvas.beginDrawing();
        } else {
            glBindFramebuffer(GL_FRAMEBUFFER, to->framebuffer->name());
            glClear(GL_COLOR_BUFFER_BIT);
        }
        glBindTexture(GL_TEXTURE_2D, from->color.name());
        fillScissor();
        from = to;
    };

    use(rippling, box, viewport);
    set(rippling, "focalLength", plan.frame.focalLength());
    set(rippling, "ripple", work.ripple);
    set(rippling, "seconds", std::fmod(work.seconds, 8 * pi));  // after which every wave repeats
    set(rippling, "depthTerms", {view.projection(2, 2), view.projection(3, 2)});
    setUniform(glGetUniformLocation(rippling, "viewToMirror"),
               inverse(view.reflector.mirrorToWorld * view.worldToView));
    glUniform1i(glGetUniformLocation(rippling, "depths"), 1);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, scratch.copy.depth ? scratch.copy.depth->name() : 0);
    glActiveTexture(GL_TEXTURE0);
    pass(work.blur == 0);

    if (work.blur > 0) {
        const double widest = work.blur * widestSpread * plan.frame.focalLength();
        use(blurring, box, viewport);
        set(blurring, "widest", widest);
        // Each pass takes samples half as far apart as the one before, so a few passes make a wide, smooth blur.
        const int coarsest = std::max(0, static_cast<int>(std::ceil(std::log2(1.1 * widest))));
        for (int level = coarsest; level >= 0; --level) {
            set(blurring, "stride", std::exp2(level));
            pass(level == 0);
        }
    }
    glUseProgram(0);
}

GLuint Softener::programOf(const char* fragmentSource, bool ripples) {
    const auto [entry, isNew] = programs_.try_emplace({fragmentSource, ripples});
    std::optional<GlProgram>& program = entry->second;
    const char* head = ripples ? "#version 120\n#define RIPPLES 1\n" : "#version 120\n#define RIPPLES 0\n";
    if (isNew) program = linkProgram(driver_, head, softenVertexSource, fragmentSource);
    return program ? program->name() : 0;
}

}  // namespace mirrorlab
