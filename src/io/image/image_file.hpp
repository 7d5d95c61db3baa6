#pragma once

#include "io/files.hpp"
#include "scene/image.hpp"

namespace mirrorlab {

/// BMP, PNG, JPEG or TGA. `name` is for messages.
Image decodeImage(std::string_view bytes, const std::string& name);
Image readImage(const fs::path& path);

/// Without alpha.
std::string encodePng(const Image& image);

}  // namespace mirrorlab
