#pragma once

#include "app/options.hpp"

namespace mirrorlab {

/// `mirrorlab new`: writes an example program, its build files and a copy of the engine, and says how to build them.
void runNew(const Options& options);

}  // namespace mirrorlab
