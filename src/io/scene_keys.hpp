// Every key of the scene format. A test holds docs/scenes.md to these lists.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace mirrorlab {

inline constexpr int sceneFormat = 1;

inline constexpr auto sceneKeys =
    std::to_array<std::string_view>({"format", "background", "ambient", "environment", "sky", "fog", "settings",
                                     "camera", "mask_box", "light", "material", "object"});
inline constexpr auto cameraKeys = std::to_array<std::string_view>({"position", "look_at", "up", "fov"});
inline constexpr auto maskBoxKeys = std::to_array<std::string_view>({"position", "rotation", "size"});
inline constexpr auto lightKeys = std::to_array<std::string_view>(
    {"direction", "position", "color", "shadows", "angle", "focus", "falloff", "parent"});
inline constexpr auto skyKeys = std::to_array<std::string_view>({"zenith", "horizon", "ground", "image"});
inline constexpr auto fogKeys = std::to_array<std::string_view>({"color", "density"});
inline constexpr auto objectKeys = std::to_array<std::string_view>(
    {"name",     "parent",    "shape", "size",     "radius",   "height", "tube",    "points", "model", "upright",
     "material", "materials", "scale", "rotation", "position", "repeat", "spacing", "spin",   "swing", "period"});
inline constexpr auto materialKeys = std::to_array<std::string_view>(
    {"color",      "unlit",   "emission",   "opacity",   "reflectivity", "fresnel",   "blur",
     "ripple",     "shading", "specular",   "shininess", "texture",      "checker",   "tiling",
     "anisotropy", "alpha",   "normal_map", "chrome",    "double_sided", "one_sided", "casts_shadow"});

bool isSetting(std::string_view key);

/// For a key in the wrong table: "; it belongs ...". Empty if no table has it.
std::string whereKeyBelongs(std::string_view key);

}  // namespace mirrorlab
