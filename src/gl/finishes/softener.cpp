#include "gl/finishes/softener.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gl/program.hpp"
#include "shader_sources.hpp"

namespace mirrorlab {
namespace {

enum Unit : GLint { PictureUnit, DepthsUnit, SmallUnit };

void fillScissor() { glRectf(-1, -1, 1, 1); }

void set(GLuint program, const char* name, double value) {
    glUniform1f(glGetUniformLocation(program, name), static_cast<GLfloat>(value));
}

void set(GLuint program, const char* name, Vec2 value) {
    glUniform2f(glGetUniformLocation(program, name), static_cast<GLfloat>(value.x), static_cast<GLfloat>(value.y));
}

/// A software renderer is much quicker with GL_NEAREST, so GL_LINEAR is asked for only where it is needed.
void bind(Unit unit, const GlTexture& texture, GLint filter) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glActiveTexture(GL_TEXTURE0);
}

void drawInto(const TextureTarget& target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer ? target.framebuffer->name() : 0);
}

void scissor(const Rect& box) { glScissor(box.x, box.y, box.width, box.height); }

/// The texels under a box of pixels, in a picture that is `scale` times smaller, and `margin` more on each side.
Rect shrunk(const Rect& box, int scale, int margin) {
    return {box.x / scale - margin, box.y / scale - margin, box.width / scale + 2 * margin + 2,
            box.height / scale + 2 * margin + 2};
}

/// A blur works on blocks of `scale` pixels. If they do not fill a row exactly, they reach equally far past both of its
/// ends. So a picture and its mirror image are blurred alike.
double overhang(int pixels, int scale) {
    int extra = (scale - pixels % scale) % scale;
    if (extra % 2 == 1 && scale % 2 == 1) extra += scale;  // so that a block starts at a whole pixel
    return extra / 2.0;
}

/// The alpha becomes 1 where the stencil passes, and 0 elsewhere.
void markInAlpha() {
    glUseProgram(0);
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

Matrix viewToMirror(const View& view) { return inverse(frameOf(view.plane) * view.worldToView); }

/// At the place (x, y) of the screen, 1 over the mirror's depth is the dot product of these with (x, y, 1).
Vec3 mirrorTermsOf(const View& view, const Frame& frame) {
    const Plane mirror = view.plane * view.worldToView;
    const Vec3 terms = mirror.normal / -mirror.offset;
    const double across = terms.x * frame.viewport.width / frame.focalLength();
    const double up = terms.y * frame.viewport.height / frame.focalLength();
    return {across, up, -terms.z - (across + up) / 2};
}

}  // namespace

void Softener::soften(const Soften& work, const FramePlan& plan, const View& view, const Canvas& canvas) {
    if (work.ripple > 0) programOf(rippleSource);
    if (work.blur > 0)
        for (const char* source : {blurShrinkSource, blurSource, blurMixSource}) programOf(source);
    if (driver_.hasRefusedShader) return;

    const Job job{plan.frame, view, canvas, scratchFor(canvas), view.scissor.value_or(Rect{})};
    const auto copyReflection = [&] {
        markInAlpha();
        canvas.copy(job.box, job.scratch.copy);
        if (job.scratch.copy.depth) bind(DepthsUnit, *job.scratch.copy.depth, GL_NEAREST);
    };
    if (work.ripple > 0) {
        copyReflection();
        ripple(job, work);
    }
    if (work.blur > 0) {
        copyReflection();
        blur(job, work.widestBlur(plan.frame));
    }
    glUseProgram(0);
}

const Softener::Scratch& Softener::scratchFor(const Canvas& canvas) {
    const Viewport whole = canvas.viewport();
    const std::pair size(whole.width, whole.height);
    if (!scratch_.contains(size)) {
        if (scratch_.size() > 4) scratch_.clear();  // a window is being resized
        const Viewport half{(whole.width + 1) / 2, (whole.height + 1) / 2};
        scratch_.emplace(size, Scratch{{whole, true}, {half, false}, {half, false}});
        canvas.beginDrawing();
    }
    return scratch_.at(size);
}

void Softener::ripple(const Job& job, const Soften& work) {
    const GLuint program = use(rippleSource, job);
    set(program, "focalLength", job.frame.focalLength());
    set(program, "ripple", work.ripple);
    set(program, "seconds", std::fmod(work.seconds, 8 * pi));  // after which every wave repeats
    setUniform(glGetUniformLocation(program, "viewToMirror"), viewToMirror(job.view));
    bind(PictureUnit, job.scratch.copy.color, GL_LINEAR);  // the waves move pixels by fractions
    fillScissor();
}

/// `widest` is the standard deviation for the sky, in pixels.
void Softener::blur(const Job& job, double widest) {
    const int scale = widest > 6 ? 3 : 2;
    // Each pass takes samples half as far apart as the one before, so a few passes make a wide, smooth blur.
    const int widestStride = 1 << std::max(0, static_cast<int>(std::ceil(std::log2(1.1 * widest / scale))));
    const TextureTarget* from = &job.scratch.even;
    const TextureTarget* to = &job.scratch.odd;
    const Vec2 shift{overhang(job.frame.viewport.width, scale), overhang(job.frame.viewport.height, scale)};
    const Vec2 texel{1.0 / from->width, 1.0 / from->height};

    scissor(shrunk(job.box, scale, widestStride + 1));
    for (const TextureTarget* target : {to, from}) {
        drawInto(*target);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    scissor(shrunk(job.box, scale, 1));
    const GLuint shrinking = use(blurShrinkSource, job);
    set(shrinking, "scale", scale);
    set(shrinking, "shift", shift);
    bind(PictureUnit, job.scratch.copy.color, GL_LINEAR);
    fillScissor();

    const GLuint blurring = use(blurSource, job);
    set(blurring, "texel", texel);
    set(blurring, "widest", widest / scale);
    for (int stride = widestStride; stride >= 1; stride /= 2) {
        set(blurring, "stride", stride);
        drawInto(*to);
        bind(SmallUnit, from->color, GL_NEAREST);
        fillScissor();
        std::swap(from, to);
    }

    job.canvas.beginDrawing();
    scissor(job.box);
    const GLuint mixing = use(blurMixSource, job);
    set(mixing, "shift", shift);
    set(mixing, "toSmall", texel * (1.0 / scale));
    bind(PictureUnit, job.scratch.copy.color, GL_NEAREST);
    bind(SmallUnit, from->color, GL_LINEAR);
    fillScissor();
}

GLuint Softener::programOf(const char* fragmentSource) {
    const auto [entry, isNew] = programs_.try_emplace(fragmentSource);
    std::optional<GlProgram>& program = entry->second;
    if (isNew)
        program = linkProgram(driver_, "#version 120\n", softenVertexSource,
                              std::string(softenCommonSource) + fragmentSource);
    return program ? program->name() : 0;
}

GLuint Softener::use(const char* fragmentSource, const Job& job) {
    const GLuint program = programOf(fragmentSource);
    glUseProgram(program);
    for (const auto& [name, unit] : {std::pair("picture", PictureUnit), {"depths", DepthsUnit}, {"small", SmallUnit}})
        glUniform1i(glGetUniformLocation(program, name), unit);

    const Vec2 pixel{1.0 / job.frame.viewport.width, 1.0 / job.frame.viewport.height};
    set(program, "pixel", pixel);
    // Between the middles of the outermost pixels, and a hair more for rounding.
    const auto edge = [](double pixels, double size) { return static_cast<GLfloat>(pixels * size); };
    const Rect& box = job.box;
    glUniform4f(glGetUniformLocation(program, "box"), edge(box.x + 0.499, pixel.x), edge(box.y + 0.499, pixel.y),
                edge(box.x + box.width - 0.499, pixel.x), edge(box.y + box.height - 0.499, pixel.y));

    glUniform3fv(glGetUniformLocation(program, "mirrorTerms"), 1, toFloats(mirrorTermsOf(job.view, job.frame)).data());
    const Matrix& projection = job.view.projection;
    set(program, "depthTerms", {2 / projection(3, 2), (projection(2, 2) - 1) / projection(3, 2)});
    return program;
}

}  // namespace mirrorlab
