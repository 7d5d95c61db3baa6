#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace mirrorlab {

using JsonField = std::pair<std::string, std::variant<std::int64_t, double, std::string>>;

/// One JSON object, on one line, with the fields in the order of their names.
std::string toJson(const std::vector<JsonField>& fields);

}  // namespace mirrorlab
