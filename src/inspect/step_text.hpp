// A step in words, and as code.
#pragma once

#include <string>

#include "inspect/listing.hpp"
#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Such as "mark wall mirror, level 1 to 2".
std::string describe(const FramePlan& plan, const Step& step);

/// Such as "the camera's view", or "floor, in wall mirror".
std::string describe(const FramePlan& plan, const View& view);

/// A step's calls, of which those are new that the step before did not make; and then what it draws.
Listing listingOf(const Step& step, const std::vector<std::string>& calls, const std::vector<std::string>& callsBefore);

}  // namespace mirrorlab
