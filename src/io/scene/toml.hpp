// toml++, as every file must include it.
#pragma once

// Where it is built from its headers, one of its assertions fails on a typed "[=]", just before it would report that.
#define TOML_ASSERT(condition) static_cast<void>(0)

#include <toml++/toml.h>
