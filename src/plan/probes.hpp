#pragma once

#include "plan/draw_list.hpp"

namespace mirrorlab {

/// A crowd on a mirror hides most of the mirror's far part, and only the stencil buffer knows how much. So this adds a
/// step that asks GL, with a box around each far batch of a reflection, and makes that batch depend on the answer.
void probeFarBatches(FramePlan& plan, const View& view, std::span<Instance> instances);

}  // namespace mirrorlab
