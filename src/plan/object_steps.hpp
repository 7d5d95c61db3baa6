// The steps that draw a view's ordinary objects.
#pragma once

#include "plan/draw_list.hpp"

namespace mirrorlab {

void addOpaque(FramePlan& plan, const View& view);
void addTransparent(FramePlan& plan, const View& view);

/// A mirror's surface as every one of its steps draws it, reflecting or plain.
struct MirrorSurface {
    PipelineState state;
    Draw draw;
};

/// It is lifted just enough to win over whatever it lies on.
MirrorSurface mirrorSurface(FramePlan& plan, const View& view, VisibleObject mirror);

}  // namespace mirrorlab
