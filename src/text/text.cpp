#include "text/text.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace mirrorlab {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> costs(b.size() + 1);
    std::iota(costs.begin(), costs.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 2);
            diagonal = costs[j];
            costs[j] = std::min({replaced, costs[j] + 1, costs[j - 1] + 1});
        }
    }
    return costs.back();
}

}  // namespace

std::string printable(std::string_view text, std::size_t longest) {
    const auto continuesCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    std::size_t end = std::min(text.size(), longest);
    while (end > 0 && end < text.size() && continuesCharacter(text[end])) --end;
    std::string shown(text.substr(0, end));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, '?');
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
    if (3 * edits(*nearest) <= word.size() + nearest->size())
        return fmt::format("; did you mean {}?", inQuotes(*nearest));
    if (known.size() > mostToList) return "";

    std::string list;
    for (const std::string_view each : known)
        list += (list.empty() ? "; the choices are " : ", ") + printable(each, longest);
    return list;
}

}  // namespace mirrorlab
