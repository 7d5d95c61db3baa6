#pragma once

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Takes out of `view.objects` whatever stands wholly behind one large mirror or wall.
void dropHidden(const FramePlan& plan, View& view);

}  // namespace mirrorlab
