// Every key of the scene format, declared once for the reader, the editor's panel and the check of docs/scenes.md.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "mirrorlab/vector.hpp"

namespace mirrorlab {

inline constexpr int sceneFormat = 1;

struct NumberRange {
    double low;
    double high;
};

/// The limit is low enough that the product of two such numbers still fits in GL's floats.
inline constexpr NumberRange anyNumber{-1e12, 1e12};
inline constexpr NumberRange positiveNumber{1e-12, 1e12};
inline constexpr NumberRange shareNumber{0, 1};

struct Key {
    // clang-format off
    enum class Type {
        Switch, Choice, Text, Prose, Parent, Image, Model,
        Number, Pair, Triple, Size, Angles, Direction, Counts, Color, Checker, Points,
        Target, Joint, Clip, Path, Keyframes,
        Structure  // holds other keys, or tells how to read them
    };
    // clang-format on

    std::string_view name;
    Type type;
    std::string_view meaning{};
    Vec3 standard{};  // the default value; for a choice, x is its index
    NumberRange range = anyNumber;
    std::span<const std::string_view> choices{};
    std::string_view shapes{};  // the shapes that take this key; empty if every object does

    bool suits(std::string_view shape) const {
        return shapes.empty() || (!shape.empty() && shapes.find(shape) != std::string_view::npos);
    }
};

using Keys = std::span<const Key>;

extern const Keys sceneKeys;
extern const Keys aboutKeys;
extern const Keys cameraKeys;
extern const Keys maskBoxKeys;
extern const Keys lightKeys;
extern const Keys skyKeys;
extern const Keys fogKeys;
extern const Keys objectKeys;
extern const Keys partKeys;
extern const Keys keyframeKeys;
extern const Keys cameraKeyframeKeys;
extern const Keys materialKeys;

/// Gives null if there is no key of that name.
const Key* findKey(Keys keys, std::string_view name);

/// The key without which this one does nothing, as `lap` does nothing without `path`. Empty for most.
std::string_view keyNeededBy(std::string_view key);

bool isSetting(std::string_view key);

/// The end of a message about a key in the wrong table: "; it belongs under [camera]". Empty if no table has the key.
std::string whereKeyBelongs(std::string_view key);

}  // namespace mirrorlab
