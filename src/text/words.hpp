// The lines, words and numbers of the text formats.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace mirrorlab {

using Words = std::span<const std::string_view>;

/// Removes the first line from `text`, and returns it. A line may end in LF, CR or CR LF.
std::string_view takeLine(std::string_view& text);

/// Splits the line at its blanks, and appends each piece to `words`.
void splitIntoWords(std::string_view line, std::vector<std::string_view>& words);

/// The stretch of a line from the first of these words to the last, with the blanks between them.
std::string_view spanOf(Words words);

/// Reads a number, or gives nothing if the word is not one. A decimal comma counts as a point.
/// With `rest`, the word need only start with a number: "3cm" gives 3, and sets `rest` to "cm".
std::optional<double> toNumber(std::string_view word, std::string_view* rest = nullptr);

}  // namespace mirrorlab
