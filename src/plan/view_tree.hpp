#pragma once

#include "cull/culler.hpp"
#include "plan/view.hpp"

namespace mirrorlab {

/// The limit on the views of one frame. Without the stencil each view fills the whole picture, so far fewer are
/// allowed.
constexpr std::size_t maxViews(const Settings& settings) { return settings.stencil ? 1024 : 16; }

struct ViewTree {
    std::vector<View> views;  // the camera's is first
    std::size_t leftOut = 0;  // how many mirrors got no view, because of that limit
};

/// The camera's view, then the reflections, largest on screen first, as far as the limits allow.
ViewTree chooseViews(const Frame& frame, Culler& culler);

}  // namespace mirrorlab
