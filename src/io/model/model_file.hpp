#pragma once

#include "io/load_log.hpp"

namespace mirrorlab {

/// The log keeps it, and reads no file twice.
const Model& readModel(const fs::path& path, LoadLog& log);

}  // namespace mirrorlab
