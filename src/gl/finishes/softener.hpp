#pragma once

#include <map>

#include "gl/canvas.hpp"
#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Ripples and blurs a reflection, with shaders/ripple.frag and shaders/blur*.frag.
class Softener {
public:
    explicit Softener(Driver& driver) : driver_(driver) {}

    /// Under the step's state. The canvas must be in memory. If the driver refuses a shader, the reflection stays
    /// sharp.
    void soften(const Soften& work, const FramePlan& plan, const View& view, const Canvas& canvas);
    void clear() { scratch_.clear(); }

private:
    /// For a canvas of one size: a copy of it, and two textures of half its size that take turns.
    struct Scratch {
        TextureTarget copy, even, odd;
    };

    /// What each pass works on.
    struct Job {
        const Frame& frame;
        const View& view;
        const Canvas& canvas;
        const Scratch& scratch;
        Rect box;
    };

    const Scratch& scratchFor(const Canvas& canvas);
    void ripple(const Job& job, const Soften& work);
    void blur(const Job& job, double widest);
    /// Compiled on first use. 0 if the driver refuses it.
    GLuint programOf(const char* fragmentSource);
    /// Also sets the uniforms of shaders/soften.glsl.
    GLuint use(const char* fragmentSource, const Job& job);

    Driver& driver_;
    std::map<std::pair<int, int>, Scratch> scratch_;
    std::map<const char*, std::optional<GlProgram>> programs_;
};

}  // namespace mirrorlab
