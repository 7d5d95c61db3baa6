#pragma once

namespace mirrorlab {

/// What a program's changes cost the processor in each step, and whether its memory stays level for an hour.
void printProgramCost();

}  // namespace mirrorlab
