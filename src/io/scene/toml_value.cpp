#include "io/scene/toml_value.hpp"

#include "text/text.hpp"

namespace mirrorlab {
namespace {

std::string describe(const toml::node& node) {
    if (const auto* text = node.as_string()) return "the text " + inQuotes(text->get());
    if (const auto* list = node.as_array()) return fmt::format("a list of {}", list->size());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    if (node.is_number()) return fmt::format("{:g}", node.value_or(0.0));
    return node.is_table() ? "a table" : "a date or a time";
}

}  // namespace

std::string TomlValue::where() const {
    const auto line = node_->source().begin.line;
    return line == 0 ? "set by the program" : fmt::format("{}:{}", toText(*file_), line);
}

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

double TomlValue::number() const {
    if (!node_->is_number()) failAs("a number");
    const double value = node_->is_integer() ? static_cast<double>(node_->as_integer()->get()) : node_->value_or(0.0);
    if (!std::isfinite(value)) failAs("a finite number");
    if (value <= 0 && range_.low == positiveNumber.low) failAs("above 0");
    if (value < range_.low || value > range_.high) failAs(fmt::format("from {:g} to {:g}", range_.low, range_.high));
    return value;
}

std::vector<double> TomlValue::numbers(std::size_t count) const {
    const std::string_view expected = count == 2 ? "a list of 2 numbers" : "a list of 3 numbers";
    const std::vector<TomlValue> values = list(expected);
    // With decimal commas, [0,5, 1,5] is a list of four numbers.
    if (values.size() > count && values.size() <= 2 * count)
        fail(fmt::format("{} must be {}, not a list of {}; if a comma is a decimal one, write a point: 0.5",
                         inQuotes(key_), expected, values.size()));
    if (values.size() != count) failAs(expected);
    std::vector<double> all;
    all.reserve(count);
    for (const TomlValue& value : values) all.push_back(value.number());
    return all;
}

Vec2 TomlValue::pair() const {
    const std::vector<double> values = numbers(2);
    return {values[0], values[1]};
}

Vec3 TomlValue::triple() const {
    const std::vector<double> values = numbers(3);
    return {values[0], values[1], values[2]};
}

Vec2 TomlValue::pairOrOne() const { return node_->is_number() ? Vec2{number(), number()} : pair(); }

Vec3 TomlValue::tripleOrOne() const { return node_->is_number() ? Vec3{1, 1, 1} * number() : triple(); }

Vec3 TomlValue::direction() const {
    const Vec3 unit = normalized(triple());
    const bool hasLength = length(unit) > 0.5;  // the length is 1 or 0
    if (!hasLength) fail("a direction cannot be zero");
    return unit;
}

Color TomlValue::color() const {
    TomlValue share = *this;
    share.range_ = shareNumber;
    const Vec3 channels = share.triple();
    return {static_cast<float>(channels.x), static_cast<float>(channels.y), static_cast<float>(channels.z)};
}

std::size_t TomlValue::choice() const {
    const std::string word = text();
    const auto found = std::find(choices_.begin(), choices_.end(), word);
    if (found == choices_.end()) fail(fmt::format("unknown {} {}{}", key_, inQuotes(word), suggestion(word, choices_)));
    return static_cast<std::size_t>(found - choices_.begin());
}

std::vector<TomlValue> TomlValue::list(std::string_view expected) const {
    if (node_->is_table() && !node_->as_table()->is_inline() && (key_ == "object" || key_ == "light"))
        fail(fmt::format("write [[{0}]], with double brackets, and not [{0}]: a scene may have several", key_));
    if (!node_->is_array()) failAs(expected);
    std::vector<TomlValue> values;
    values.reserve(node_->as_array()->size());
    for (const toml::node& element : *node_->as_array()) {
        TomlValue value = *this;  // an element has its list's key and range
        value.node_ = &element;
        values.push_back(value);
    }
    return values;
}

const toml::table& TomlValue::table() const {
    if (const toml::table* table = node_->as_table()) return *table;
    if (node_->is_array_of_tables())
        fail(fmt::format("{} must be one table, not a list of them: head it with single brackets", inQuotes(key_)));
    failAs("a table");
}

std::vector<std::pair<std::string_view, TomlValue>> TomlValue::entries() const {
    std::vector<std::pair<std::string_view, TomlValue>> all;
    for (const auto& [key, node] : table()) all.emplace_back(key.str(), TomlValue(node, key.str(), *file_));
    std::sort(all.begin(), all.end(), [](const auto& a, const auto& b) {
        return a.second.node().source().begin < b.second.node().source().begin;
    });
    return all;
}

TomlValue TomlValue::checkedAgainst(Keys keys) const {
    TomlValue checked = *this;
    checked.keys_ = keys;
    const auto isKnown = [&](const auto& entry) { return findKey(keys, entry.first.str()) != nullptr; };
    if (std::all_of(table().begin(), table().end(), isKnown)) return checked;

    for (const auto& [key, value] : entries()) {
        if (findKey(keys, key) != nullptr) continue;
        std::vector<std::string_view> names;
        for (const Key& known : keys) names.push_back(known.name);
        std::string hint = whereKeyBelongs(key);
        if (hint.empty()) hint = suggestion(key, names);
        const bool meansClip = key == "animation" || key == "animations" || key == "action";
        if (meansClip && findKey(keys, "model") != nullptr)
            hint = "; to play one of a model's animations, write 'clip'";
        value.fail(fmt::format("unknown key {} in {}{}", inQuotes(key), key_, hint));
    }
    return checked;
}

std::optional<TomlValue> TomlValue::operator[](std::string_view key) const {
    // A reader asks for dozens of keys, and most tables have a few. For those, to compare lengths is the quickest
    // search.
    const toml::table& all = table();
    const auto isKey = [key](const auto& entry) { return entry.first.str() == key; };
    const auto found = all.size() < 8 ? std::find_if(all.begin(), all.end(), isKey) : all.find(key);
    if (found == all.end()) return std::nullopt;
    TomlValue value(found->second, found->first.str(), *file_);
    if (const Key* declared = findKey(keys_, key)) {
        value.range_ = declared->range;
        value.choices_ = declared->choices;
    }
    return value;
}

}  // namespace mirrorlab
