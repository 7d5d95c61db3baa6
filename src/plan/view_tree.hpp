#pragma once

#include "cull/culler.hpp"
#include "plan/view.hpp"

namespace mirrorlab {

/// The limit on the views of one frame. Without the stencil each view fills the whole picture, so far fewer are
/// allowed.
constexpr std::size_t maxViews(const Settings& settings) { return settings.stencil ? 1024 : 16; }

/// The camera's view, then the reflections, largest on screen first, as far as the limits allow.
SubviewTree<View> chooseViews(const Frame& frame, Culler& culler);

}  // namespace mirrorlab
