#pragma once

#include <memory>

#include "io/scene/toml_value.hpp"
#include "mirrorlab/game.hpp"

namespace mirrorlab {

/// A table of a scene file, whose keys a program can set. Copies of it share their keys until one of them is changed.
class KeyTable {
public:
    KeyTable() = default;
    explicit KeyTable(std::shared_ptr<toml::table> table) : table_(std::move(table)) {}

    bool operator==(const KeyTable& other) const { return table() == other.table(); }
    const toml::table& table() const;
    bool has(std::string_view key) const { return table().contains(key); }

    /// The key may lead into tables, as "material.color" does. Returns whether that has changed anything.
    bool set(std::string_view key, const KeyValue& value);
    void setTable(std::string_view key, const toml::table& value) { own().insert_or_assign(key, value); }
    void erase(std::string_view key);

private:
    toml::table& own();

    std::shared_ptr<toml::table> table_;  // null if it is empty
};

}  // namespace mirrorlab
