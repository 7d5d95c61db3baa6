// What the program does without a window. Each throws if a file or the machine is at fault.
#pragma once

#include "app/options.hpp"

namespace mirrorlab {

void runRender(const Options& options);
void runCheck(const Options& options);
void runBench(const Options& options);
void runReport(const Options& options);
void runPack(const Options& options);

}  // namespace mirrorlab
