#pragma once

#include "plan/light_passes.hpp"

namespace mirrorlab {

/// A pass of its own for each light always works. But it draws the surface again, so where they give the same picture,
/// the other two methods are taken as shortcuts. `maps` are the tiles of one light that cover the surface.
ShadowMethod shadowMethodFor(const Surface& surface, std::span<const std::size_t> maps,
                             std::span<const ShadowTile> tiles, const Frame& frame);

/// How many maps, of all the lights together, a surface's first pass can look up by that method.
std::size_t mostMapsInOnePass(ShadowMethod method, const Material& material, const Frame& frame);

}  // namespace mirrorlab
