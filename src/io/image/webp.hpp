#pragma once

#include <string>
#include <string_view>

#include "scene/image.hpp"

namespace mirrorlab {

bool isWebp(std::string_view bytes);

/// `name` is used in error messages.
Image decodeWebp(std::string_view bytes, const std::string& name);

}  // namespace mirrorlab
