#include "io/json.hpp"

#include <algorithm>
#include <sstream>

#include "io/scene/toml.hpp"

namespace mirrorlab {

std::string toJson(const std::vector<JsonField>& fields) {
    toml::table table;
    for (const JsonField& field : fields)
        std::visit([&](const auto& value) { table.insert(field.first, value); }, field.second);

    std::ostringstream lines;
    lines << toml::json_formatter(table, toml::format_flags::relaxed_float_precision);
    std::string json = lines.str();
    std::replace(json.begin(), json.end(), '\n', ' ');
    return json;
}

}  // namespace mirrorlab
