#pragma once

#include <string>
#include <string_view>

#include "scene/image.hpp"

namespace mirrorlab {

/// A Radiance .hdr file holds amounts of light, in any unit. This makes an ordinary picture of it, as a camera with
/// automatic exposure would. `name` is used in error messages.
Image decodeRadiance(std::string_view bytes, const std::string& name);

}  // namespace mirrorlab
