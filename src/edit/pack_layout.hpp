#pragma once

#include <set>

#include "edit/pack_cargo.hpp"
#include "edit/packing.hpp"

namespace mirrorlab {

/// Gives each file of the cargo its place in a pack, and makes the scene and its models find them there. Each file in
/// `blanked` is replaced by zeros.
Pack layOutPack(const Cargo& cargo, const fs::path& sceneName, const std::set<fs::path>& blanked);

}  // namespace mirrorlab
