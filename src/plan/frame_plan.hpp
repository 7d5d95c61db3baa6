#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// A whole frame as a value.
struct FramePlan {
    Frame frame;
    std::vector<View> views{};  // the camera's is first
    Steps steps{};
    CullCounts culled{};
    std::size_t viewsLeftOut = 0;
};

/// Decides everything about a frame, and gives every mirror all five steps. It calls no GL and keeps nothing.
FramePlan planFrame(const Frame& frame);

}  // namespace mirrorlab
