#include "io/scene/toml_text.hpp"

#include <array>
#include <sstream>

#include "io/scene/toml.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {

std::string tomlNumber(double number) { return fmt::format("{}", number + 0.0); }  // adding zero turns -0 into 0

std::string tomlList(std::span<const double> numbers) {
    std::string list;
    for (const double number : numbers) {
        if (!list.empty()) list += ", ";
        list += tomlNumber(number);
    }
    return fmt::format("[{}]", list);
}

std::string tomlTriple(Vec3 numbers) { return tomlList(std::array{numbers.x, numbers.y, numbers.z}); }

std::string tomlColor(Color color) { return fmt::format("[{}, {}, {}]", color.r, color.g, color.b); }

std::string tomlText(std::string_view text) {
    const toml::value<std::string> value(asUtf8(text));
    std::ostringstream quoted;
    quoted << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

std::string tomlKey(std::string_view key) {
    constexpr std::string_view bareLetters = "abcdefghijklmnopqrstuvwxyz0123456789_-";
    const bool isBare = !key.empty() && lowerCase(std::string(key)).find_first_not_of(bareLetters) == std::string::npos;
    return isBare ? std::string(key) : tomlText(key);
}

std::string tomlPath(const fs::path& path) { return tomlText(toPortableText(path)); }

}  // namespace mirrorlab
