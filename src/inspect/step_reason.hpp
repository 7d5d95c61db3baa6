#pragma once

#include <string_view>

#include "plan/step.hpp"

namespace mirrorlab {

/// Why the frame needs that step, in one sentence for a student.
std::string_view reasonFor(const Step& step, const Settings& settings);

}  // namespace mirrorlab
