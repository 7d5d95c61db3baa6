#pragma once

#include "plan/see_through.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// The see-through things of a view, in the order for blending: from far to near, as that view's own eye sees them.
/// Where whole objects have no right order, they come in portions. For `viewsLeft`, see `BspOrder`.
std::vector<SeeThrough> seeThroughIn(const View& view, std::span<const View> views, const Frame& frame,
                                     std::size_t& viewsLeft);

}  // namespace mirrorlab
