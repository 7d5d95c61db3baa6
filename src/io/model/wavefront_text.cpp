#include "io/model/wavefront_text.hpp"

#include <algorithm>
#include <cstdlib>

#include "io/limits.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

bool isBlank(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\x1A'; }

/// Without its comment, and without blanks at either end.
std::string_view takeLine(std::string_view& text) {
    if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    std::string_view line(text.begin(),
                          std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);

    // In a name, as in "Material #25", the sign begins no comment.
    const std::size_t sign = line.find('#');
    const bool inName = sign != std::string_view::npos && sign + 1 < line.size() && !isBlank(line[sign + 1]) &&
                        (line.find("mtl") < sign || line.find("map_") < sign) && !line.starts_with('#');
    if (!inName) line = line.substr(0, sign);
    while (!line.empty() && isBlank(line.back())) line.remove_suffix(1);
    return line;
}

void split(std::string_view line, std::vector<std::string_view>& words) {
    for (auto start = line.begin(); (start = std::find_if_not(start, line.end(), isBlank)) != line.end();) {
        const auto end = std::find_if(start, line.end(), isBlank);
        words.emplace_back(start, end);
        start = end;
    }
}

bool isNumber(std::string_view word) {
    return std::all_of(word.begin(), word.end(), [](char c) { return (c >= '+' && c <= '9') || c == 'e' || c == 'E'; });
}

void requireNumbers(std::string_view keyword, std::span<const std::string_view> words, std::size_t fewest) {
    for (const std::string_view word : words)
        if (!isNumber(word)) throw std::invalid_argument(inQuotes(word) + " is not a number");
    if (words.size() < fewest)
        throw std::invalid_argument(fmt::format("{} needs {}", inQuotes(keyword), countOf(fewest, "number")));
}

double toNumber(std::string_view word) {
    std::string text(word);
    std::replace(text.begin(), text.end(), ',', '.');  // as Assimp reads it
    return std::strtod(text.c_str(), nullptr);
}

bool isOneOf(std::string_view keyword, std::initializer_list<std::string_view> keywords) {
    return std::find(keywords.begin(), keywords.end(), keyword) != keywords.end();
}

}  // namespace

std::string WavefrontCleaner::clean(std::string_view raw, const fs::path& file) {
    if (raw.substr(0, 1000).find('\0') != std::string_view::npos)
        throw std::runtime_error(toText(file) + ": this is UTF-16 or binary, not plain text; save it as UTF-8");
    file_ = file;
    text_.clear();
    text_.reserve(raw.size() + 1);

    Words words;
    for (line_ = 1; !raw.empty(); ++line_) {
        words.clear();
        std::string_view line = takeLine(raw);
        for (; line.ends_with('\\'); line = takeLine(raw), ++line_)
            split(line.substr(0, line.size() - 1), words);  // it goes on below
        split(line, words);
        if (words.empty()) continue;

        const std::string_view keyword = words.front();
        words.erase(words.begin());
        try {
            addStatement(
                keyword,
                words.empty() ? "" : std::string_view(words.front().data(), words.back().data() + words.back().size()),
                words);
        } catch (const std::invalid_argument& error) {
            if (keyword.starts_with('v') || keyword == "f")
                throw std::runtime_error(fmt::format("{}: {}", where(), error.what()));
            log_.warn(fmt::format("{}: {}; the line is left out", where(), error.what()));
        }
    }
    return std::move(text_);
}

void WavefrontCleaner::addStatement(std::string_view keyword, std::string_view rest, Words& words) {
    if (keyword == "v" || keyword == "V") return addPosition(words);
    if (keyword == "f" || keyword == "F") return addFace(words);
    if (keyword == "mtllib") return addLibraries(rest, words);
    if (keyword.starts_with("map_")) return addMap(keyword, rest, words);

    if (keyword == "vn") {
        if (words.size() != 3 || !std::all_of(words.begin(), words.end(), isNumber))
            words = {"0", "0", "0"};  // to be made anew
    } else if (keyword == "vt") {
        requireNumbers(keyword, words, 1);
        words.resize(2, "0");
    } else if (isOneOf(keyword, {"Ka", "Kd", "Ks", "Ke", "Tf"})) {
        requireNumbers(keyword, words, 1);
        words.resize(3, Words::value_type(words.front()));  // one number is a grey
    } else if (isOneOf(keyword, {"d", "Tr", "Ns", "Ni"})) {
        requireNumbers(keyword, words, 1);
    } else if (std::any_of(keyword.begin(), keyword.end(), [](unsigned char c) { return c >= 0x80; })) {
        throw std::invalid_argument(inQuotes(keyword) +
                                    " is no keyword: it holds a special character, perhaps a non-breaking space");
    } else {
        if (keyword == "usemtl" && !isOneOf(rest, {"", "(null)", "None"}))
            whereUsed_.try_emplace(std::string(rest), where());
        if (keyword == "newmtl") defined_.emplace(rest);
        words = {rest};
    }
    addLine(keyword, words);
}

void WavefrontCleaner::addPosition(Words& words) {
    constexpr double farAway = 1e4;
    requireNumbers("v", words, 3);
    if (words.size() != 4) words.resize(words.size() < 6 ? 3 : 6);  // with a weight, bare, or with a colour
    const auto position = [&] { return Vec3{toNumber(words[0]), toNumber(words[1]), toNumber(words[2])}; };
    if (positions_++ == 0 && length(position()) > farAway && words.size() != 4) shift_ = position();

    std::string shifted;
    if (shift_) {
        const Vec3 rest = position() - *shift_;
        shifted = fmt::format("{:.9} {:.9} {:.9}", rest.x, rest.y, rest.z);
        words.erase(words.begin(), words.begin() + 2);
        words.front() = shifted;
    }
    addLine("v", words);
}

void WavefrontCleaner::addFace(const Words& words) {
    requireNumbers("f", words, 1);
    for (const std::string_view word : words) {
        const long long index = std::strtoll(word.data(), nullptr, 10);
        if (index == 0 || index < -static_cast<long long>(positions_))
            throw std::invalid_argument(
                fmt::format("the vertex index {} is out of range: they count from 1", inQuotes(word)));
    }
    triangles_ += std::max<std::size_t>(words.size(), 2) - 2;
    if (triangles_ > maxTriangles) throw tooManyTriangles(file_);
    addLine("f", words);
}

/// The line holds several names, or one with spaces in it.
void WavefrontCleaner::addLibraries(std::string_view names, const Words& words) {
    const auto find = [&](std::string_view name) {
        return log_.use(std::string(name), file_.parent_path()).has_value();
    };
    const bool several = !find(names) && std::all_of(words.begin(), words.end(), [](std::string_view word) {
        return lowerCase(std::string(word)).ends_with(".mtl");
    });
    for (const std::string_view name : several ? words : Words{names}) {
        addLine("mtllib", {name});
        if (find(name)) continue;
        lacksLibrary_ = true;
        log_.warn(fmt::format("{}: cannot find the material file {}", where(), inQuotes(name)));
    }
}

/// Assimp miscounts the arguments of a texture's options, and obeys none of them. It looks for textures beside the OBJ
/// only.
void WavefrontCleaner::addMap(std::string_view keyword, std::string_view rest, const Words& words) {
    auto word = words.begin();
    while (words.end() - word > 2 && word->starts_with('-')) {
        if (keyword == "map_Kd" && isOneOf(*word, {"-s", "-o"}) && toNumber(word[1]) != (*word == "-s" ? 1 : 0))
            log_.warn(
                fmt::format("{}: the option {} is not followed; a scene's 'tiling' repeats a texture", where(), *word));
        word = std::find_if_not(word + 2, words.end() - 1, isNumber);
    }
    if (word == words.end()) return;
    const std::string name(word->data(), rest.data() + rest.size());
    const auto besideLibrary = locateFile(name, file_.parent_path());
    addLine(keyword, {besideLibrary ? toText(fs::absolute(*besideLibrary)) : name});
}

void WavefrontCleaner::addLine(std::string_view keyword, const Words& words) {
    text_ += keyword;
    for (const std::string_view word : words)  // Assimp needs a digit or a sign to start a number
        text_.append(word.starts_with('.') && isNumber(word) ? " 0" : " ").append(word);
    text_ += '\n';
}

void WavefrontCleaner::warnOfUndefinedMaterials() const {
    for (const auto& [name, where] : whereUsed_)
        if (!lacksLibrary_ && !defined_.contains(name))
            log_.warn(fmt::format("{}: no material file defines {}; drawing it grey", where, inQuotes(name)));
}

std::string WavefrontCleaner::where() const { return fmt::format("{}:{}", toText(file_), line_); }

}  // namespace mirrorlab
