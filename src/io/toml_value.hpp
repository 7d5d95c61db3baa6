#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "io/files.hpp"
#include "io/toml.hpp"
#include "math/vector.hpp"
#include "scene/color.hpp"

namespace mirrorlab {

struct NumberRange {
    double low, high;
};

/// GL's single precision can still multiply two such numbers.
inline constexpr NumberRange anyNumber{-1e12, 1e12};
inline constexpr NumberRange positiveNumber{1e-12, 1e12};
inline constexpr NumberRange shareNumber{0, 1};

/// One value of a scene file. Each reading throws, with the file and the line, unless it is what was asked for.
class TomlValue {
public:
    TomlValue(const toml::node& node, std::string_view key, const fs::path& file)
        : node_(&node), key_(key), file_(&file) {}

    const toml::node& node() const { return *node_; }
    const fs::path& file() const { return *file_; }
    /// "scene.toml:12"
    std::string where() const;
    [[noreturn]] void fail(std::string_view cause) const;
    /// Fails with "'key' must be <expected>, not <what it is>".
    [[noreturn]] void failAs(std::string_view expected) const;

    bool boolean() const;
    std::string text() const;
    double number(NumberRange range = anyNumber) const;
    Vec2 pair(NumberRange range = anyNumber) const;
    Vec3 triple(NumberRange range = anyNumber) const;
    /// These also take one number, for all.
    Vec2 pairOrOne(NumberRange range) const;
    Vec3 tripleOrOne(NumberRange range) const;
    /// Of unit length.
    Vec3 direction() const;
    Color color() const;
    /// The place of its text among the choices.
    std::size_t choice(std::span<const std::string_view> choices) const;

    std::vector<TomlValue> list(std::string_view expected) const;

    /// As a table, in the order of the file.
    std::vector<std::pair<std::string_view, TomlValue>> entries() const;
    void allowOnly(std::span<const std::string_view> keys) const;
    std::optional<TomlValue> operator[](std::string_view key) const;

private:
    const toml::table& table() const;
    std::vector<double> numbers(std::size_t count, NumberRange range) const;

    const toml::node* node_;
    std::string_view key_;
    const fs::path* file_;
};

}  // namespace mirrorlab
