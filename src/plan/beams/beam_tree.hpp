#pragma once

#include "cull/visibility.hpp"
#include "plan/beams/beam.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

inline constexpr std::size_t maxBeams = 1024;

/// Finds the beams as `chooseViews` finds the views: the strongest first, up to the limit.
SubviewTree<Beam> chooseBeams(const Frame& frame);

/// The objects that reach into a region, less those that lie behind one of the mirrors that bound it.
std::vector<VisibleObject> objectsBetween(const Frame& frame, const Frustum& region, std::span<const Plane> mirrors);

}  // namespace mirrorlab
