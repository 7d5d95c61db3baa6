// Every file must include toml++ through this header.
#pragma once

// If a user types "[=]", an assertion in the header-only toml++ stops the program before the error can be reported.
// So its assertions are turned off.
#define TOML_ASSERT(condition) static_cast<void>(0)

#include <toml++/toml.h>
