#include "io/scene/scene_text.hpp"

#include <algorithm>
#include <cctype>
#include <system_error>

#include "io/limits.hpp"
#include "text/text.hpp"
#include "text/words.hpp"

namespace mirrorlab {
namespace {

/// toml++ overflows the stack on a dotted key of very many parts, so they are counted before it sees them.
void checkKeyLengths(std::string_view text, const fs::path& path) {
    constexpr int mostDots = 16;
    std::size_t line = 1;
    int dots = 0;
    std::string_view closer;  // of the string or comment that is open
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '\n') ++line;
        if (!closer.empty()) {
            if (c == '\\' && closer.front() == '"') {
                ++i;
            } else if (text.substr(i).starts_with(closer)) {
                while (closer.size() == 3 && i + 1 < text.size() && text[i + 1] == c) ++i;
                closer = {};
            }
        } else if (c == '"' || c == '\'') {
            closer = text.substr(i, text.substr(i, 3) == std::string(3, c) ? 3 : 1);
            i += closer.size() - 1;
        } else if (c == '#' || c == '\n' || c == ',' || c == '=') {
            closer = c == '#' ? "\n" : "";
            dots = 0;
        } else if (c == '.' && ++dots > mostDots) {
            throw LimitError(
                fmt::format("{}:{}: a dotted key has more than the limit of {} dots", toText(path), line, mostDots));
        }
    }
}

bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool isDigit(char c) { return c >= '0' && c <= '9'; }

/// Without its comment, and with nothing between its straight quotes.
std::string skeletonOf(std::string_view line) {
    std::string skeleton;
    char quote = 0;
    for (const char c : line) {
        if (quote == 0 && c == '#') break;
        if (c == quote)
            quote = 0;
        else if (quote == 0 && (c == '"' || c == '\''))
            quote = c;
        else if (quote != 0)
            continue;
        skeleton += c;
    }
    return skeleton;
}

/// The first value that is a word without quotes, as in shape = box.
std::string bareWordIn(const std::string& skeleton) {
    for (std::size_t at = 0; (at = skeleton.find('=', at)) != std::string::npos;) {
        at = std::min(skeleton.find_first_not_of(" \t", at + 1), skeleton.size());
        std::string word = skeleton.substr(at, skeleton.find_first_of(" \t,}]", at) - at);
        if (!word.empty() && isLetter(word.front()) && word != "true" && word != "false") return word;
    }
    return "";
}

bool hasDecimalComma(const std::string& skeleton) {
    std::ptrdiff_t openLists = 0;
    for (std::size_t i = 1; i + 1 < skeleton.size(); ++i) {
        openLists += skeleton[i] == '[' ? 1 : skeleton[i] == ']' ? -1 : 0;
        if (openLists == 0 && skeleton[i] == ',' && isDigit(skeleton[i - 1]) && isDigit(skeleton[i + 1])) return true;
    }
    return false;
}

/// toml++ says what it expected, which is seldom what went wrong.
std::string causeOf(std::string_view description, std::string_view line) {
    const auto says = [&](std::string_view words) { return description.find(words) != std::string_view::npos; };
    const std::string skeleton = skeletonOf(line);
    std::string plain = printable(description, 400);
    const auto holds = [&](std::string_view part) { return skeleton.find(part) != std::string::npos; };
    if (says("utf-8")) return plain + "; save the file as UTF-8";
    if (says(" sequence")) return plain + "; write a path with / or in 'single quotes'";

    const bool isOpen = std::count(skeleton.begin(), skeleton.end(), '"') % 2 == 1;
    for (const std::string_view curly : {"“", "”", "„", "‘", "’"})
        if (holds(curly) || (isOpen && line.find(curly) != std::string_view::npos))
            return "these are curly quotes, as a word processor makes them; type straight ones: \"";
    if (holds("−") || holds("–")) return "this is a dash, as a word processor makes it; type a plain minus: -";
    if (holds("\xC2\xA0")) return "the line has a non-breaking space; type a plain one";
    for (const char* list : {"object", "light"})
        if (says("redefine") && holds(fmt::format("[{}]", list)))
            return fmt::format("write [[{0}]], with double brackets, above every {0}, and never [{0}]", list);

    const std::string word = bareWordIn(skeleton);
    if (lowerCase(word) == "true" || lowerCase(word) == "false")
        return fmt::format("write {} in lower case: {}", word, lowerCase(word));
    if (!word.empty()) return fmt::format("{} needs quotes, as all text does: \"{}\"", inQuotes(word), printable(word));
    if (holds("=") && hasDecimalComma(skeleton))
        return "a number has a decimal comma; write a point, as in 0.5, or put a list in [brackets]";
    return plain;
}

}  // namespace

std::string readSceneText(const fs::path& path) {
    std::error_code ignored;
    if (const fs::path saved = fs::path(path) += ".txt"; !fs::exists(path, ignored) && fs::exists(saved, ignored))
        throw std::runtime_error(
            fmt::format("{}: there is no such file, but there is {}; Notepad adds .txt, and Windows hides it",
                        toText(path), inQuotes(toText(saved.filename()))));
    return readFile(path, maxSceneBytes);
}

toml::table parseSceneText(std::string_view text, const fs::path& path) {
    checkKeyLengths(text, path);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        std::string_view rest = text, line;
        for (std::size_t number = 0; number < error.source().begin.line; ++number) line = takeLine(rest);
        throw std::runtime_error(
            fmt::format("{}:{}: {}", toText(path), error.source().begin.line, causeOf(error.description(), line)));
    }
}

}  // namespace mirrorlab
