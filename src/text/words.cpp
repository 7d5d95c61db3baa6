#include "text/words.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace mirrorlab {
namespace {

bool isBlank(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\x1A' || c == '\0'; }

}  // namespace

std::string_view takeLine(std::string_view& text) {
    const std::string_view line(text.begin(),
                                std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
    return line;
}

void splitIntoWords(std::string_view line, std::vector<std::string_view>& words) {
    for (auto start = line.begin(); (start = std::find_if_not(start, line.end(), isBlank)) != line.end();) {
        const auto end = std::find_if(start, line.end(), isBlank);
        words.emplace_back(start, end);
        start = end;
    }
}

std::string_view spanOf(Words words) {
    return words.empty() ? "" : std::string_view(words.front().data(), words.back().data() + words.back().size());
}

std::optional<double> toNumber(std::string_view word, std::string_view* rest) {
    std::string text(word);
    std::replace(text.begin(), text.end(), ',', '.');
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    const auto length = static_cast<std::size_t>(end - text.c_str());
    if (rest != nullptr) *rest = word.substr(length);
    if (length == 0 || (rest == nullptr && length < word.size())) return std::nullopt;
    return number;
}

}  // namespace mirrorlab
