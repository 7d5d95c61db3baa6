#include "io/json.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace mirrorlab {

std::string toJson(const Statistics& statistics, const std::vector<JsonField>& more) {
    toml::table table;
    for (const Statistics::Entry& entry : statistics.entries())
        table.insert(entry.name, static_cast<std::int64_t>(entry.value));
    for (const JsonField& field : more)
        std::visit([&](const auto& value) { table.insert(field.first, value); }, field.second);

    std::ostringstream lines;
    lines << toml::json_formatter(table, toml::format_flags::relaxed_float_precision);
    std::string json = lines.str();
    std::replace(json.begin(), json.end(), '\n', ' ');
    return json;
}

}  // namespace mirrorlab
