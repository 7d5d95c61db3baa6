#include "io/scene/scene_text.hpp"

#include <algorithm>
#include <cctype>
#include <system_error>

#include "io/file_source.hpp"
#include "io/limits.hpp"
#include "text/text.hpp"
#include "text/words.hpp"

namespace mirrorlab {
namespace {

/// toml++ overflows the stack on a dotted key with very many parts, such as a.a.a.a and so on. So the dots are counted
/// before it sees the text. Dots in strings and comments do not count.
void checkKeyLengths(std::string_view text, const fs::path& path) {
    constexpr int mostDots = 16;
    std::size_t line = 1;
    int dots = 0;
    std::string_view closer;  // what will end the string or comment that we are in; empty outside those
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '\n') ++line;
        if (!closer.empty()) {
            const bool isEscape = c == '\\' && closer.front() == '"';
            if (isEscape) {
                ++i;
            } else if (text.substr(i).starts_with(closer)) {
                // A multi-line string ends with the last quote of a run, which may be longer than three.
                while (closer.size() == 3 && i + 1 < text.size() && text[i + 1] == c) ++i;
                closer = {};
            }
        } else if (c == '"' || c == '\'') {
            const bool isMultiLine = text.substr(i, 3) == std::string(3, c);
            closer = text.substr(i, isMultiLine ? 3 : 1);
            i += closer.size() - 1;
        } else if (c == '#') {
            closer = "\n";
            dots = 0;
        } else if (c == '\n' || c == ',' || c == '=') {
            dots = 0;
        } else if (c == '.') {
            ++dots;
            if (dots > mostDots)
                throw LimitError(fmt::format("{}:{}: a dotted key has more than the limit of {} dots", toText(path),
                                             line, mostDots));
        }
    }
}

bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool isDigit(char c) { return c >= '0' && c <= '9'; }

/// The line without its comment, and with its strings emptied: `name = "a#b" # c` becomes `name = "" `.
std::string skeletonOf(std::string_view line) {
    std::string skeleton;
    char quote = 0;  // the one that opened the string that we are in
    for (const char c : line) {
        if (quote != 0) {
            if (c != quote) continue;
            quote = 0;
        } else if (c == '#') {
            break;
        } else if (c == '"' || c == '\'') {
            quote = c;
        }
        skeleton += c;
    }
    return skeleton;
}

/// The first value that is a word without quotes, as in shape = box.
std::string bareWordIn(const std::string& skeleton) {
    std::size_t equals = skeleton.find('=');
    while (equals != std::string::npos) {
        const std::size_t start = std::min(skeleton.find_first_not_of(" \t", equals + 1), skeleton.size());
        const std::size_t end = skeleton.find_first_of(" \t,}]", start);
        std::string word = skeleton.substr(start, end - start);
        if (!word.empty() && isLetter(word.front()) && word != "true" && word != "false") return word;
        equals = skeleton.find('=', start);
    }
    return "";
}

bool hasDecimalComma(const std::string& skeleton) {
    std::ptrdiff_t openLists = 0;
    for (std::size_t i = 1; i + 1 < skeleton.size(); ++i) {
        if (skeleton[i] == '[') ++openLists;
        if (skeleton[i] == ']') --openLists;
        if (openLists == 0 && skeleton[i] == ',' && isDigit(skeleton[i - 1]) && isDigit(skeleton[i + 1])) return true;
    }
    return false;
}

/// toml++ says what it expected to find, which seldom tells a beginner what is wrong. So this looks for the usual
/// mistakes in the faulty line, and keeps toml++'s own description only if it finds none.
std::string causeOf(std::string_view description, std::string_view line) {
    const auto says = [&](std::string_view words) { return description.find(words) != std::string_view::npos; };
    const std::string skeleton = skeletonOf(line);
    std::string plain = printable(description, 400);
    const auto holds = [&](std::string_view part) { return skeleton.find(part) != std::string::npos; };
    if (says("utf-8")) return plain + "; save the file as UTF-8";
    if (says(" sequence")) return plain + "; write a path with / or in 'single quotes'";

    const bool hasUnclosedString = std::count(skeleton.begin(), skeleton.end(), '"') % 2 == 1;
    for (const std::string_view curly : {"“", "”", "„", "‘", "’"})
        if (holds(curly) || (hasUnclosedString && line.find(curly) != std::string_view::npos))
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

std::string readSceneText(const fs::path& path, const FileSource& source) {
    fs::path saved = path;
    saved += ".txt";
    if (!source.isFile(path) && source.isFile(saved))
        throw std::runtime_error(
            fmt::format("{}: there is no such file, but there is {}; Notepad adds .txt, and Windows hides it",
                        toText(path), inQuotes(toText(saved.filename()))));
    return source.read(path, maxSceneBytes);
}

toml::table parseSceneText(std::string_view text, const fs::path& path) {
    checkKeyLengths(text, path);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        std::string_view rest = text;
        std::string_view line;
        for (std::size_t number = 0; number < error.source().begin.line; ++number) line = takeLine(rest);
        throw std::runtime_error(
            fmt::format("{}:{}: {}", toText(path), error.source().begin.line, causeOf(error.description(), line)));
    }
}

}  // namespace mirrorlab
