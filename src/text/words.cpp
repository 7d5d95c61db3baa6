#include "text/words.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace mirrorlab {
namespace {

/// Old editors leave a Ctrl+Z or zeros at the end of a file, so those count as blank too.
bool isBlank(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\x1A' || c == '\0'; }

}  // namespace

std::string_view takeLine(std::string_view& text) {
    const auto end = std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(text.begin(), end);
    text.remove_prefix(line.size());
    if (text.starts_with("\r\n"))
        text.remove_prefix(2);
    else if (!text.empty())
        text.remove_prefix(1);
    return line;
}

void splitIntoWords(std::string_view line, std::vector<std::string_view>& words) {
    auto start = std::find_if_not(line.begin(), line.end(), isBlank);
    while (start != line.end()) {
        const auto end = std::find_if(start, line.end(), isBlank);
        words.emplace_back(start, end);
        start = std::find_if_not(end, line.end(), isBlank);
    }
}

std::string_view spanOf(Words words) {
    if (words.empty()) return "";
    return {words.front().data(), words.back().data() + words.back().size()};
}

std::optional<double> toNumber(std::string_view word, std::string_view* rest) {
    std::string text(word);
    std::replace(text.begin(), text.end(), ',', '.');
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    const auto length = static_cast<std::size_t>(end - text.c_str());
    if (rest != nullptr) *rest = word.substr(length);
    const bool hasUnwantedRest = rest == nullptr && length < word.size();
    if (length == 0 || hasUnwantedRest) return std::nullopt;
    return number;
}

}  // namespace mirrorlab
