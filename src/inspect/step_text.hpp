// A step in words, and as code.
#pragma once

#include <string>
#include <string_view>

#include "inspect/listing.hpp"
#include "plan/frame_plan.hpp"
#include "plan/step.hpp"

namespace mirrorlab {

/// Such as "mark wall mirror, level 1 to 2".
std::string describe(const FramePlan& plan, const Step& step);

/// Such as "the camera's view", or "floor, in wall mirror".
std::string describe(const FramePlan& plan, const View& view);

/// A step's calls, of which those are new that the step before did not make; and then what it draws.
Listing listingOf(const Step& step, const std::vector<std::string>& calls, const std::vector<std::string>& callsBefore);

/// Why the frame needs that step, in one sentence for a student.
std::string_view reasonFor(const Step& step, const Settings& settings);

/// The passes that add lights belong with the step that has drawn the surfaces.
inline bool finishesStepBefore(const Step& step) {
    return step.kind == StepKind::AddLight || step.kind == StepKind::ClearLitBit;
}

inline constexpr std::array<std::string_view, 5> fiveStepNames{"mark", "reset", "reflect", "blend", "seal"};

/// Which of a mirror's five steps this step of the frame is a part of, from 1; or 0 if none. One of the five may take
/// several steps of the frame, because each of those has one state of GL.
int placeAmongFiveSteps(const FramePlan& plan, std::size_t index);

}  // namespace mirrorlab
