#pragma once

#include "gl/canvas.hpp"

namespace mirrorlab {

/// Does what `Canvas::stretch` does, in a third of the time on llvmpipe, which has a quick way for a rectangle that is
/// drawn by a plain shader with no depth buffer. It needs shaders, and both canvases in memory.
class Enlarger {
public:
    Enlarger();
    void enlarge(const Canvas& from, const Canvas& to) const;

private:
    GlProgram program_;
    GlFramebuffer colorOnly_;
};

}  // namespace mirrorlab
