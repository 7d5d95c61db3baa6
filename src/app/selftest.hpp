// Whether a graphics driver draws rightly. The truths are POV-Ray's pictures, which are built into the program.
#pragma once

#include <cstddef>
#include <ostream>

#include "gl/driver.hpp"

namespace mirrorlab {

/// Prints the driver's name, and a verdict for each scene. Returns how many are wrong.
std::size_t testDriver(Driver& driver, std::ostream& out);

/// The subcommand. Throws if a picture is wrong.
void runSelftest();

}  // namespace mirrorlab
