#pragma once

#include <variant>

#include "app/options.hpp"

namespace mirrorlab {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// Returns a status instead if it has printed the help, the version, or what is wrong with the usage.
std::variant<Options, ExitStatus> parseCommandLine(int count, const char* const* arguments,
                                                   RunningGame* game = nullptr);

}  // namespace mirrorlab
