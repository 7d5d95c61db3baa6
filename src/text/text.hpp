// Small helpers for messages.
#pragma once

#include <fmt/format.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mirrorlab {

/// A user's text, cut short if it is long, and with control characters made harmless.
std::string printable(std::string_view text, std::size_t longest = 200);
inline std::string inQuotes(std::string_view text) { return fmt::format("'{}'", printable(text)); }

/// 12345 as "12,345".
inline std::string withCommas(std::size_t number) { return fmt::format("{}", fmt::group_digits(number)); }
/// "1 view", "2 views".
std::string countOf(std::size_t number, std::string_view noun);

/// Of A to Z.
std::string lowerCase(std::string text);

/// "; did you mean 'color'?", if a known word is close to the typed one. Otherwise it lists them, if they are few.
std::string suggestion(std::string_view typed, std::span<const std::string_view> known);

/// The same, among the keys of a map.
template <class Map>
std::string nearestKey(std::string_view typed, const Map& map) {
    std::vector<std::string_view> names;
    names.reserve(map.size());
    for (const auto& entry : map) names.push_back(entry.first);
    return suggestion(typed, names);
}

}  // namespace mirrorlab
