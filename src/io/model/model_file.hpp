#pragma once

#include "io/loading.hpp"

namespace mirrorlab {

/// `loading` keeps it, and reads no file twice.
const Model& readModel(const fs::path& path, Loading& loading);

}  // namespace mirrorlab
