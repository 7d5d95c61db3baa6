// Writes values as the text that a scene file has for them.
#pragma once

#include <span>

#include "io/files.hpp"
#include "mirrorlab/vector.hpp"
#include "scene/color.hpp"

namespace mirrorlab {

std::string tomlNumber(double number);
std::string tomlList(std::span<const double> numbers);
std::string tomlTriple(Vec3 numbers);
std::string tomlColor(Color color);
std::string tomlText(std::string_view text);
/// Puts the key in quotes if it needs them.
std::string tomlKey(std::string_view key);
/// The path gets forward slashes, which work on every system.
std::string tomlPath(const fs::path& path);

}  // namespace mirrorlab
