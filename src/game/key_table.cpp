#include "game/key_table.hpp"

namespace mirrorlab {
namespace {

/// Calls `take` with the value, as toml++ wants it.
template <class Take>
void withTomlOf(const KeyValue& given, const Take& take);

toml::array tomlListOf(const std::vector<KeyValue>& values) {
    toml::array list;
    list.reserve(values.size());
    for (const KeyValue& value : values) withTomlOf(value, [&](auto element) { list.push_back(std::move(element)); });
    return list;
}

template <class Take>
void withTomlOf(const KeyValue& given, const Take& take) {
    if (const auto* number = std::get_if<double>(&given.value)) take(*number);
    if (const auto* flag = std::get_if<bool>(&given.value)) take(*flag);
    if (const auto* text = std::get_if<std::string>(&given.value)) take(*text);
    if (const auto* list = std::get_if<std::vector<KeyValue>>(&given.value)) take(tomlListOf(*list));
}

/// Where the first name of a key ends. The name of a model's part or material may have dots of its own, as in
/// "parts.Cube.001.position".
std::size_t endOfFirstName(std::string_view key, std::string_view tableName) {
    if (tableName == "materials") return key.rfind('.');
    if (tableName == "parts") return std::min(key.rfind(".material."), key.rfind('.'));
    return key.find('.');
}

bool setIn(toml::table& table, std::string_view tableName, std::string_view key, const KeyValue& value) {
    const std::size_t dot = endOfFirstName(key, tableName);
    if (dot != std::string_view::npos) {
        const std::string_view name = key.substr(0, dot);
        if (!table[name].is_table()) table.insert_or_assign(name, toml::table{});
        return setIn(*table[name].as_table(), name, key.substr(dot + 1), value);
    }
    bool isNew = false;
    withTomlOf(value, [&](auto next) {
        isNew = table[key] != next;
        if (isNew) table.insert_or_assign(key, std::move(next));
    });
    return isNew;
}

}  // namespace

const toml::table& KeyTable::table() const {
    static const toml::table empty;
    return table_ ? *table_ : empty;
}

toml::table& KeyTable::own() {
    if (table_.use_count() != 1) table_ = std::make_shared<toml::table>(table());
    return *table_;
}

bool KeyTable::set(std::string_view key, const KeyValue& value) { return setIn(own(), "", key, value); }

void KeyTable::erase(std::string_view key) {
    const std::size_t dot = key.find('.');
    if (dot == std::string_view::npos) {
        if (has(key)) own().erase(key);
    } else if (table()[key.substr(0, dot)][key.substr(dot + 1)]) {
        own()[key.substr(0, dot)].as_table()->erase(key.substr(dot + 1));
    }
}

}  // namespace mirrorlab
