#pragma once

#include "plan/view.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// A see-through object, or a see-through mirror with the view in it.
struct SeeThrough {
    VisibleObject visible;
    const View* reflection = nullptr;
};

/// The see-through things of a view, in the order for blending: from far to near, as that view's own eye sees them.
std::vector<SeeThrough> seeThroughIn(const View& view, std::span<const View> views, const Frame& frame);

}  // namespace mirrorlab
