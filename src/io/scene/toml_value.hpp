#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "io/files.hpp"
#include "io/scene/scene_keys.hpp"
#include "io/scene/toml.hpp"
#include "scene/color.hpp"

namespace mirrorlab {

/// One value of a scene file. Each function that reads it throws if the value has another type or is out of range. The
/// message names the file and the line.
class TomlValue {
public:
    TomlValue(const toml::node& node, std::string_view key, const fs::path& file)
        : node_(&node), key_(key), file_(&file) {}

    const toml::node& node() const { return *node_; }
    const fs::path& file() const { return *file_; }
    /// The file and the line, as in "scene.toml:12". A value that a program has set has neither.
    std::string where() const;
    [[noreturn]] void fail(std::string_view cause) const;
    /// Fails with "'key' must be <expected>, not <what it is>".
    [[noreturn]] void failAs(std::string_view expected) const;

    bool boolean() const;
    std::string text() const;
    // Each number must be in the range that scene_keys.cpp declares for its key.
    double number() const;
    Vec2 pair() const;
    Vec3 triple() const;
    /// These also accept a single number: `scale = 2` means `scale = [2, 2, 2]`.
    Vec2 pairOrOne() const;
    Vec3 tripleOrOne() const;
    /// The result has unit length.
    Vec3 direction() const;
    Color color() const;
    /// The index of its text among its key's choices.
    std::size_t choice() const;

    std::vector<TomlValue> list(std::string_view expected) const;

    /// The keys and values of a table, in the order of the file.
    std::vector<std::pair<std::string_view, TomlValue>> entries() const;
    /// Fails if the table has a key that is not in `keys`. Returns the same table, which now knows the range and the
    /// choices of each of its values.
    [[nodiscard]] TomlValue checkedAgainst(Keys keys) const;
    std::optional<TomlValue> operator[](std::string_view key) const;

private:
    const toml::table& table() const;
    std::vector<double> numbers(std::size_t count) const;

    const toml::node* node_;
    std::string_view key_;
    const fs::path* file_;
    NumberRange range_ = anyNumber;
    std::span<const std::string_view> choices_;
    Keys keys_;
};

}  // namespace mirrorlab
