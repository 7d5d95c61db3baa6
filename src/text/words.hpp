// The lines, words and numbers of the text formats.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace mirrorlab {

using Words = std::span<const std::string_view>;

/// Takes the first line off the text, whichever way lines end there.
std::string_view takeLine(std::string_view& text);

/// Appends what lies between the blanks.
void splitIntoWords(std::string_view line, std::vector<std::string_view>& words);

/// From the first word to the last, with the blanks between.
std::string_view spanOf(Words words);

/// A decimal comma counts as a point. If `rest` is given, the number need only start the word, and the rest goes there.
std::optional<double> toNumber(std::string_view word, std::string_view* rest = nullptr);

}  // namespace mirrorlab
