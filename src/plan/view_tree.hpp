#pragma once

#include "cull/culler.hpp"
#include "plan/view.hpp"

namespace mirrorlab {

/// With no stencil to narrow it, every view costs as much as the camera's own.
constexpr std::size_t maxViews(const Settings& settings) { return settings.stencil ? 1024 : 16; }

struct ViewTree {
    std::vector<View> views;  // the camera's is first
    std::size_t leftOut = 0;  // for the limit on views
};

/// The camera's view, then the reflections, largest on screen first, as far as the limits allow.
ViewTree chooseViews(const Frame& frame, Culler& culler);

}  // namespace mirrorlab
