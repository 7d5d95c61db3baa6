#include "io/toml_value.hpp"

#include "io/limits.hpp"
#include "text/text.hpp"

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

std::string describe(const toml::node& node) {
    if (const auto* text = node.as_string()) return "the text " + inQuotes(text->get());
    if (const auto* list = node.as_array()) return fmt::format("a list of {}", list->size());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    if (node.is_number()) return fmt::format("{:g}", node.value_or(0.0));
    return node.is_table() ? "a table" : "a date or a time";
}

}  // namespace

toml::table parseToml(const fs::path& path) {
    const std::string text = readFile(path, maxSceneBytes);
    checkKeyLengths(text, path);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        std::string_view advice;
        if (error.description().find("utf-8") != std::string_view::npos) advice = "; save the file as UTF-8";
        if (error.description().find(" sequence") != std::string_view::npos && advice.empty())
            advice = "; write a path with / or in 'single quotes'";
        throw std::runtime_error(fmt::format("{}:{}: {}{}", toText(path), error.source().begin.line,
                                             printable(error.description(), 400), advice));
    }
}

std::string TomlValue::where() const { return fmt::format("{}:{}", toText(*file_), node_->source().begin.line); }

void TomlValue::fail(std::string_view cause) const { throw std::runtime_error(fmt::format("{}: {}", where(), cause)); }

void TomlValue::failAs(std::string_view expected) const {
    fail(fmt::format("{} must be {}, not {}", inQuotes(key_), expected, describe(*node_)));
}

bool TomlValue::boolean() const {
    if (!node_->is_boolean()) failAs("true or false");
    return node_->as_boolean()->get();
}

std::string TomlValue::text() const {
    if (!node_->is_string()) failAs("text in quotes");
    return node_->as_string()->get();
}

double TomlValue::number(NumberRange range) const {
    if (!node_->is_number()) failAs("a number");
    const double value = node_->is_integer() ? static_cast<double>(node_->as_integer()->get()) : node_->value_or(0.0);
    if (!std::isfinite(value)) failAs("a finite number");
    if (value <= 0 && range.low == positiveNumber.low) failAs("above 0");
    if (value < range.low || value > range.high) failAs(fmt::format("from {:g} to {:g}", range.low, range.high));
    return value;
}

std::vector<double> TomlValue::numbers(std::size_t count, NumberRange range) const {
    const std::string_view expected = count == 2 ? "a list of 2 numbers" : "a list of 3 numbers";
    const std::vector<TomlValue> values = list(expected);
    if (values.size() != count) failAs(expected);
    std::vector<double> all;
    all.reserve(count);
    for (const TomlValue& value : values) all.push_back(value.number(range));
    return all;
}

Vec2 TomlValue::pair(NumberRange range) const {
    const std::vector<double> values = numbers(2, range);
    return {values[0], values[1]};
}

Vec3 TomlValue::triple(NumberRange range) const {
    const std::vector<double> values = numbers(3, range);
    return {values[0], values[1], values[2]};
}

Vec2 TomlValue::pairOrOne(NumberRange range) const {
    return node_->is_number() ? Vec2{number(range), number(range)} : pair(range);
}

Vec3 TomlValue::tripleOrOne(NumberRange range) const {
    return node_->is_number() ? Vec3{1, 1, 1} * number(range) : triple(range);
}

Color TomlValue::color() const {
    const Vec3 channels = triple(shareNumber);
    return {static_cast<float>(channels.x), static_cast<float>(channels.y), static_cast<float>(channels.z)};
}

std::size_t TomlValue::choice(std::span<const std::string_view> choices) const {
    const std::string word = text();
    const auto found = std::find(choices.begin(), choices.end(), word);
    if (found == choices.end()) fail(fmt::format("unknown {} {}{}", key_, inQuotes(word), suggestion(word, choices)));
    return static_cast<std::size_t>(found - choices.begin());
}

std::vector<TomlValue> TomlValue::list(std::string_view expected) const {
    if (!node_->is_array()) failAs(expected);
    std::vector<TomlValue> values;
    values.reserve(node_->as_array()->size());
    for (const toml::node& element : *node_->as_array()) values.emplace_back(element, key_, *file_);
    return values;
}

const toml::table& TomlValue::table() const {
    if (!node_->is_table()) failAs("a table");
    return *node_->as_table();
}

std::vector<std::pair<std::string_view, TomlValue>> TomlValue::entries() const {
    std::vector<std::pair<std::string_view, TomlValue>> all;
    for (const auto& [key, node] : table()) all.emplace_back(key.str(), TomlValue(node, key.str(), *file_));
    std::sort(all.begin(), all.end(), [](const auto& a, const auto& b) {
        return a.second.node().source().begin < b.second.node().source().begin;
    });
    return all;
}

void TomlValue::allowOnly(std::span<const std::string_view> keys) const {
    for (const auto& [key, value] : entries())
        if (std::find(keys.begin(), keys.end(), key) == keys.end())
            value.fail(fmt::format("unknown key {} in {}{}", inQuotes(key), key_, suggestion(key, keys)));
}

std::optional<TomlValue> TomlValue::operator[](std::string_view key) const {
    const auto found = table().find(key);
    if (found == table().end()) return std::nullopt;
    return TomlValue(found->second, found->first.str(), *file_);
}

}  // namespace mirrorlab
