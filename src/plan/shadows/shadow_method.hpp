#pragma once

#include "plan/light_passes.hpp"

namespace mirrorlab {

/// A pass of its own for each light always works, but it draws the surface again. Phong shading need not, and nor need
/// a plain surface under one light. `maps` are the tiles of one light that cover the surface.
ShadowMethod shadowMethodFor(const Surface& surface, std::span<const std::size_t> maps,
                             std::span<const ShadowTile> tiles, const Frame& frame);

/// How many maps, of all the lights together, a surface's first pass can look up by that method.
std::size_t mostMapsInOnePass(ShadowMethod method, const Frame& frame);

}  // namespace mirrorlab
