#pragma once

#include <map>

#include "gl/canvas.hpp"
#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Ripples and blurs a reflection, with shaders/ripple.frag and shaders/blur.frag.
class Softener {
public:
    /// Under the step's state. The canvas must be in memory.
    void soften(const Soften& work, const FramePlan& plan, const View& view, const Canvas& canvas);

private:
    /// For a canvas of one size: a copy of it, and two textures that take turns.
    struct Scratch {
        TextureTarget copy, even, odd;
    };

    GLuint use(const char* fragmentSource, bool ripples, const Rect& box, const Viewport& viewport);

    std::map<std::pair<int, int>, Scratch> scratch_;
    std::map<std::pair<const char*, bool>, GlProgram> programs_;
};

}  // namespace mirrorlab
