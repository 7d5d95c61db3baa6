// Every key of the scene format, declared once for the reader, the editor's panel and the check of docs/scenes.md.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "math/vector.hpp"

namespace mirrorlab {

inline constexpr int sceneFormat = 1;

struct NumberRange {
    double low, high;
};

/// GL's single precision can still multiply two such numbers.
inline constexpr NumberRange anyNumber{-1e12, 1e12};
inline constexpr NumberRange positiveNumber{1e-12, 1e12};
inline constexpr NumberRange shareNumber{0, 1};

struct Key {
    // clang-format off
    enum class Type {
        Switch, Choice, Text, Prose, Parent, Image, Model,
        Number, Pair, Triple, Size, Angles, Direction, Counts, Color, Checker, Points,
        Structure  // holds other keys, or tells how to read them
    };
    // clang-format on

    std::string_view name;
    Type type;
    std::string_view meaning{};
    Vec3 standard{};  // what holds without it; of a choice, its place
    NumberRange range = anyNumber;
    std::span<const std::string_view> choices{};
    std::string_view shapes{};  // if it is only for some of them

    bool suits(std::string_view shape) const {
        return shapes.empty() || (!shape.empty() && shapes.find(shape) != std::string_view::npos);
    }
};

using Keys = std::span<const Key>;

extern const Keys sceneKeys, aboutKeys, cameraKeys, maskBoxKeys, lightKeys, skyKeys, fogKeys, objectKeys, partKeys,
    materialKeys;

/// Null if there is none of that name.
const Key* findKey(Keys keys, std::string_view name);

bool isSetting(std::string_view key);

/// For a key in the wrong table: "; it belongs ...". Empty if no table has it.
std::string whereKeyBelongs(std::string_view key);

}  // namespace mirrorlab
