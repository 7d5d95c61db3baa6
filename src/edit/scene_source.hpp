#pragma once

#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "edit/address.hpp"
#include "edit/replacement.hpp"
#include "io/files.hpp"
#include "mirrorlab/vector.hpp"

namespace mirrorlab {

class TextMap;

/// A key, and its value as it is written.
struct Entry {
    std::string key;
    std::string value;
};
using Entries = std::vector<Entry>;

std::string inlineTable(const Entries& entries);

/// A scene file's text, to be read and changed value by value. A change leaves every other line as it is.
class SceneSource {
public:
    SceneSource() = default;
    /// Paths in the text start from the folder of `home`.
    SceneSource(std::string text, fs::path home) : text_(std::move(text)), home_(std::move(home)) {}

    const std::string& text() const { return text_; }
    const fs::path& home() const { return home_; }

    bool has(const Address& address) const;
    std::size_t countAt(const Address& list) const;
    std::optional<std::string> textAt(const Address& address) const;
    /// All the numbers in that value, at any depth. A switch is 0 or 1.
    std::vector<double> numbersAt(const Address& address) const;
    /// As it is written; a table of any form comes as an inline one.
    std::string sourceAt(const Address& address) const;
    Entries entriesAt(const Address& table) const;
    /// The addresses of all the strings in that table, at any depth.
    std::vector<Address> textsUnder(const Address& address) const;

    /// `value` is TOML. The tables on the way are made if they are missing.
    void set(const Address& address, const std::string& value);
    /// If the text has a list of that length there, only the numbers that differ are written anew.
    void setNumbers(const Address& address, std::span<const double> numbers);
    void setTriple(const Address& address, Vec3 numbers);
    /// Gives values that exist their new TOML.
    void replace(const std::vector<std::pair<Address, std::string>>& values);
    void remove(const Address& address) { removeAll({address}); }
    /// No two may be keys of one inline table.
    void removeAll(const std::vector<Address>& addresses);
    /// Adds tables to the end of a list such as [[object]].
    void append(const std::string& list, const std::vector<Entries>& tables);
    /// Puts a value into a list that has some already, before the one at that place, or else at the end.
    void insertInto(const Address& list, std::size_t place, const std::string& value);
    /// The same for a table.
    void insertInto(const Address& list, std::size_t place, const Entries& table);
    /// Turns a table such as [camera] into the first of a list, [[camera]].
    void makeListOf(const std::string& table);

private:
    const TextMap& map() const;
    void apply(std::vector<Replacement> replacements);
    void insertLines(std::size_t at, std::string_view lines);
    void insert(const Address& address, const std::string& value);

    std::string text_;
    fs::path home_;
    mutable std::shared_ptr<const TextMap> map_;  // made when it is first needed
};

}  // namespace mirrorlab
