#pragma once

#include "io/files.hpp"
#include "scene/image.hpp"

namespace mirrorlab {

/// Decodes a BMP, PNG, WebP, JPEG or TGA picture. `name` is used in error messages.
Image decodeImage(std::string_view bytes, const std::string& name);
Image readImage(const fs::path& path);

/// The PNG has no alpha channel.
std::string encodePng(const Image& image);

/// Whether it has the extension of a format that can be decoded.
bool isNamedLikeImage(const fs::path& file);

}  // namespace mirrorlab
