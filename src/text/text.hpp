// Small helpers for messages.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mirrorlab {

/// Makes a user's text safe to print: a long one is cut short, and each control character becomes '?'.
std::string printable(std::string_view text, std::size_t longest = 200);
inline std::string inQuotes(std::string_view text) { return fmt::format("'{}'", printable(text)); }

/// Writes 12345 as "12,345".
inline std::string withCommas(std::size_t number) { return fmt::format("{}", fmt::group_digits(number)); }
/// A number and its noun, in the singular or the plural: "1 view", "2 views".
std::string countOf(std::size_t number, std::string_view noun);

/// Changes only the letters A to Z.
std::string lowerCase(std::string text);

/// Returns whether it found any.
bool replaceAll(std::string& text, std::string_view old, std::string_view next);

/// The end of a message about an unknown word. If a known word is close to the typed one, it is
/// "; did you mean 'color'?". If none is close and they are few, it lists them. Otherwise it is empty.
std::string suggestion(std::string_view typed, std::span<const std::string_view> known);

/// Like `suggestion`, where the known words are the keys of a map.
template <class Map>
std::string nearestKey(std::string_view typed, const Map& map) {
    std::vector<std::string_view> names;
    names.reserve(map.size());
    for (const auto& entry : map) names.push_back(entry.first);
    return suggestion(typed, names);
}

}  // namespace mirrorlab
