#pragma once

#include "gl/canvas.hpp"

namespace mirrorlab {

/// Does what `Canvas::stretch` does, in a third of the time on llvmpipe, which has a quick way for a rectangle that is
/// drawn by a plain shader with no depth buffer. Both canvases must be in memory.
class Enlarger {
public:
    explicit Enlarger(Driver& driver);
    void enlarge(const Canvas& from, const Canvas& to) const;

private:
    std::optional<GlProgram> program_;  // without it, `stretch` does the work
    GlFramebuffer colorOnly_;
};

}  // namespace mirrorlab
