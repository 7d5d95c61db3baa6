#pragma once

#include "io/loading.hpp"

namespace mirrorlab {

/// Reads a model in any format. The result is kept in `loading`, so that no file is read twice.
const Model& readModel(const fs::path& path, Loading& loading);

}  // namespace mirrorlab
