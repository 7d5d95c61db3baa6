#pragma once

#include <array>

#include "io/files.hpp"

namespace mirrorlab {

inline constexpr std::array<std::string_view, 5> workloadNames{"crates", "statue", "field", "gallery", "corridor"};

/// Writes NAME.toml for each of them and for the shadowed court, and their models.
void writeWorkloads(const fs::path& folder);

}  // namespace mirrorlab
