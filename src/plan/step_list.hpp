// What every part of the planner needs in order to add steps.
#pragma once

#include "plan/draw_list.hpp"

namespace mirrorlab {

/// Adds a draw under `step`, which has none yet. It joins the last step if that is the same in all else.
void addDraw(FramePlan& plan, Step step, Draw draw);

/// Passes only at `level`, and outside the picture mask.
StencilState stencilAtLevel(const FramePlan& plan, int level);

/// For drawing an ordinary surface in a view: confined to it, clipped, and with the right side in front.
PipelineState surfaceState(const FramePlan& plan, const View& view, const Instance& instance);

/// The faces that GL will keep under that state. With `mirror_winding` off they are the wrong ones.
Faces facesKept(const PipelineState& state, const View& view, const Instance& instance);

}  // namespace mirrorlab
