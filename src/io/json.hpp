#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "plan/statistics.hpp"

namespace mirrorlab {

using JsonField = std::pair<std::string, std::variant<std::int64_t, double, std::string>>;

/// One JSON object, on one line, of a frame's statistics and any further fields.
std::string toJson(const Statistics& statistics, const std::vector<JsonField>& more = {});

}  // namespace mirrorlab
