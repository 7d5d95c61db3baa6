#include "io/model/wavefront_statements.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {

WavefrontStatements::WavefrontStatements(std::string_view text, fs::path file, Loading& loading)
    : text_(text), file_(std::move(file)), loading_(loading) {
    // Plain text has no zero bytes, except perhaps as padding at its end.
    const std::size_t lengthToCheck = std::min<std::size_t>(1000, text.find_last_not_of('\0'));
    if (text.substr(0, lengthToCheck).find('\0') != std::string_view::npos)
        throw std::runtime_error(toText(file_) + ": this is UTF-16 or binary, not plain text; save it as UTF-8");
}

bool WavefrontStatements::next() {
    words_.clear();
    while (words_.empty() && !text_.empty()) {
        addLine();
        // A backslash at the end of a line means that the statement goes on in the next.
        while (!words_.empty() && words_.back().ends_with('\\')) {
            words_.back().remove_suffix(1);
            if (words_.back().empty()) words_.pop_back();
            addLine();
        }
    }
    if (!words_.empty()) keyword_ = lowerCase(std::string(words_.front()));
    return !words_.empty();
}

void WavefrontStatements::addLine() {
    ++line_;
    if (text_.starts_with(byteOrderMark)) text_.remove_prefix(byteOrderMark.size());
    const std::string_view line = takeLine(text_);

    // A # begins a comment, but a name may hold one too, as in "Material #25". So in a statement that takes a name,
    // only a # with a blank after it begins a comment.
    std::size_t sign = line.find('#');
    if (sign != std::string_view::npos) {
        const std::string before = lowerCase(std::string(line.substr(0, sign)));
        const bool isName = before.find("mtl") != std::string::npos || before.find("map_") != std::string::npos;
        if (isName) sign = std::min(line.find("# "), line.find("#\t"));
    }
    splitIntoWords(line.substr(0, sign), words_);
}

bool WavefrontStatements::isOneOf(std::initializer_list<std::string_view> keywords) const {
    return std::find(keywords.begin(), keywords.end(), keyword_) != keywords.end();
}

std::span<const double> WavefrontStatements::numbers(std::size_t fewest, std::size_t most) {
    numbers_.clear();
    for (const std::string_view word : arguments()) {
        std::string_view rest;
        const std::optional<double> number = toNumber(word, &rest);
        const bool isNumber = number && std::isfinite(*number);
        if (!isNumber && numbers_.size() < fewest)
            throw std::invalid_argument(inQuotes(asUtf8(word)) + " is not a number");
        if (!isNumber || numbers_.size() == most) {
            warnOnce("rest of " + keyword_, fmt::format("{} and what follows it are left out", inQuotes(asUtf8(word))));
            break;
        }
        if (!rest.empty() && rest != ",")
            warnOnce("end of a number", fmt::format("{} is read as {}", inQuotes(asUtf8(word)), *number));
        numbers_.push_back(*number);
    }
    if (numbers_.size() < fewest)
        throw std::invalid_argument(fmt::format("{} needs {}", inQuotes(words_.front()), countOf(fewest, "number")));
    return numbers_;
}

std::string WavefrontStatements::whereIs(std::size_t line) const { return fmt::format("{}:{}", toText(file_), line); }

void WavefrontStatements::warn(std::string_view cause) const {
    loading_.warnings.add(fmt::format("{}: {}", where(), cause));
}

void WavefrontStatements::warnOnce(const std::string& kind, std::string_view cause) {
    const bool isFirst = warned_.insert(kind).second;
    if (isFirst) warn(fmt::format("{}, here and in any later line like it", cause));
}

void WavefrontStatements::warnOfKeyword(std::string_view cause) {
    const auto isBeyondAscii = [](unsigned char c) { return c >= 0x80; };
    if (std::any_of(keyword_.begin(), keyword_.end(), isBeyondAscii))
        throw std::invalid_argument(inQuotes(asUtf8(words_.front())) +
                                    " is no keyword: it holds a special character, perhaps a non-breaking space");
    warnOnce(keyword_, fmt::format("{} {}, and is left out", inQuotes(words_.front()), cause));
}

}  // namespace mirrorlab
