// The pixels that one step touches. A step that writes no colour could not otherwise be seen.
#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

inline constexpr Color footprintColor{1, 0.3F, 0.85F};

/// A plan whose picture is white wherever that step's triangles pass the stencil and depth tests, and black elsewhere.
FramePlan planFootprint(FramePlan plan, std::size_t index);

/// The picture with a light wash over the footprint, and a line around it.
Image tinted(Image picture, const Image& footprint);

}  // namespace mirrorlab
