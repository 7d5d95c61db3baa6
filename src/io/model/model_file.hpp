#pragma once

#include "io/loading.hpp"

namespace mirrorlab {

/// Reads a model in any format, or the one model in a ZIP. The result is kept in `loading`, so that no file is read
/// twice.
const Model& readModel(const fs::path& modelOrZip, Loading& loading);

}  // namespace mirrorlab
