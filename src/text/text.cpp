#include "text/text.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace mirrorlab {
namespace {

/// How many letters must be deleted or inserted to turn `a` into `b` (the edit distance, by dynamic programming).
std::size_t editDistance(std::string_view a, std::string_view b) {
    constexpr std::size_t costOfReplacing = 2;  // a deletion and an insertion
    // costs[j] is the distance from the letters of `a` seen so far to the first j letters of `b`.
    std::vector<std::size_t> costs(b.size() + 1);
    std::iota(costs.begin(), costs.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = costs[0];
        ++costs[0];
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : costOfReplacing);
            diagonal = costs[j];
            costs[j] = std::min({replaced, costs[j] + 1, costs[j - 1] + 1});
        }
    }
    return costs.back();
}

/// In UTF-8, every byte of a character after its first starts with the bits 10.
bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

bool isControlCharacter(unsigned char byte) { return byte < ' ' || byte == 0x7F; }

}  // namespace

std::string printable(std::string_view text, std::size_t longest) {
    // The cut must not fall inside a character.
    std::size_t end = std::min(text.size(), longest);
    while (end > 0 && end < text.size() && continuesCharacter(text[end])) --end;
    std::string shown(text.substr(0, end));
    std::replace_if(shown.begin(), shown.end(), isControlCharacter, '?');
    return end < text.size() ? shown + "..." : shown;
}

std::string countOf(std::size_t number, std::string_view noun) {
    return fmt::format("{} {}{}", withCommas(number), noun, number == 1 ? "" : "s");
}

std::string lowerCase(std::string text) {
    for (char& letter : text)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return text;
}

bool replaceAll(std::string& text, std::string_view old, std::string_view next) {
    bool hasFound = false;
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + next.size())) {
        text.replace(at, old.size(), next);
        hasFound = true;
    }
    return hasFound;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> known) {
    constexpr std::size_t longest = 64;  // keeps the search quick, whatever was typed
    constexpr std::size_t mostToList = 30;
    const std::string word = lowerCase(std::string(typed.substr(0, longest)));
    const auto edits = [&](std::string_view other) {
        return editDistance(word, lowerCase(std::string(other.substr(0, longest))));
    };
    const auto nearest = std::min_element(known.begin(), known.end(),
                                          [&](std::string_view a, std::string_view b) { return edits(a) < edits(b); });
    if (nearest == known.end()) return "";
    const std::size_t lettersInBoth = word.size() + nearest->size();
    const bool isClose = 3 * edits(*nearest) <= lettersInBoth;
    if (isClose) return fmt::format("; did you mean {}?", inQuotes(*nearest));
    if (known.size() > mostToList) return "";

    std::string list;
    for (const std::string_view each : known) {
        list += list.empty() ? "; the choices are " : ", ";
        list += printable(each, longest);
    }
    return list;
}

}  // namespace mirrorlab
