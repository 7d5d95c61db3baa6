#pragma once

#include "bench/peer.hpp"
#include "gl/renderer.hpp"

namespace mirrorlab {

/// What perfect culling would reach if it took no time. It is mirrorlab's own frame, planned beforehand, in which each
/// step draws from one buffer that holds only the triangles that win a pixel. The scene must have plain colours.
DrawFrame limitOf(const FramePlan& plan, Renderer& renderer, const Canvas& canvas);

}  // namespace mirrorlab
