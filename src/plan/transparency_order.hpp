#pragma once

#include "plan/view.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// A see-through object, or a see-through mirror with the view in it.
struct SeeThrough {
    VisibleObject visible;
    const View* reflection = nullptr;
};

/// Far to near from the view's eye. Where a plane separates two objects, it decides; otherwise their centres do.
std::vector<SeeThrough> seeThroughIn(const View& view, std::span<const View> views, const Frame& frame);

}  // namespace mirrorlab
