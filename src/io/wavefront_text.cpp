#include "io/wavefront_text.hpp"

#include <algorithm>

#include "io/limits.hpp"
#include "plan/text.hpp"

namespace mirrorlab {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

bool isBlank(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\x1A'; }

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
    return text;
}

/// Takes the text up to the first character that `ends` it.
template <class Predicate>
std::string_view takeUntil(std::string_view& text, Predicate ends) {
    const std::string_view taken(text.begin(), std::find_if(text.begin(), text.end(), ends));
    text.remove_prefix(taken.size());
    return taken;
}

std::string_view takeLine(std::string_view& text) {
    if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    const std::string_view line = takeUntil(text, [](char c) { return c == '\n' || c == '\r'; });
    text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
    return trimmed(line);
}

std::string_view takeWord(std::string_view& text) {
    const std::string_view word = takeUntil(text, isBlank);
    text = trimmed(text);
    return word;
}

/// How many numbers a statement needs; 0 for one that is not made of numbers.
std::size_t fewestNumbers(std::string_view keyword) {
    if (keyword == "v" || keyword == "vn") return 3;
    return keyword == "vt" || keyword == "f" || keyword == "Kd" || keyword == "Ks" || keyword == "d" ? 1 : 0;
}

/// Appends the words of `rest`, and returns how many there were. Assimp needs a digit or a sign to start a number.
std::size_t appendNumbers(std::string& text, std::string_view rest) {
    std::size_t count = 0;
    for (; !rest.empty(); ++count) {
        const std::string_view word = takeWord(rest);
        if (word.find_first_not_of("0123456789+-.,eE/") != std::string_view::npos)
            throw std::invalid_argument(concat(inQuotes(word), " is not a number"));
        text += word.starts_with('.') ? " 0" : " ";
        text += word;
    }
    return count;
}

}  // namespace

CleanText cleanWavefront(std::string_view raw, const std::string& name) {
    if (raw.substr(0, 1000).find('\0') != std::string_view::npos)
        throw std::runtime_error(name + ": this is UTF-16 or binary, not plain text; save it as UTF-8");

    CleanText clean;
    clean.text.reserve(raw.size() + 1);
    std::size_t triangles = 0;
    for (std::size_t number = 1; !raw.empty(); ++number) {
        std::string_view rest = takeLine(raw);
        const std::string_view keyword = takeWord(rest);
        if (keyword.empty() || keyword.starts_with('#')) continue;
        clean.text += keyword;

        if (const std::size_t fewest = fewestNumbers(keyword); fewest == 0) {
            clean.text.append(" ").append(rest);
            if (keyword == "mtllib") clean.materialLibraries.emplace_back(rest);
        } else {
            try {
                std::size_t count = 0;
                for (rest = trimmed(rest.substr(0, rest.find('#'))); rest.ends_with('\\');
                     rest = takeLine(raw), ++number)
                    count += appendNumbers(clean.text, trimmed(rest.substr(0, rest.size() - 1)));  // it goes on below
                count += appendNumbers(clean.text, rest);
                if (count < fewest)
                    throw std::invalid_argument(concat(inQuotes(keyword), " needs ", countOf(fewest, "number")));
                if (keyword == "vt" && count == 1) clean.text += " 0";
                if (keyword == "f" && count > 2) triangles += count - 2;
            } catch (const std::invalid_argument& error) {
                throw std::runtime_error(concat(name, ':', number, ": ", error.what()));
            }
        }
        clean.text += '\n';
        if (triangles > maxTriangles)
            throw LimitError(
                concat(name, ": the model has more than the limit of ", withCommas(maxTriangles), " triangles"));
    }
    return clean;
}

}  // namespace mirrorlab
