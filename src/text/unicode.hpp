#pragma once

#include <string>
#include <string_view>

namespace mirrorlab {

/// A name from a file that declares no encoding: itself if it is UTF-8, or else read as Windows-1252.
std::string asUtf8(std::string_view bytes);

/// Is the same for names that differ only in case, in encoding, or in how their accents are composed.
std::string foldedName(std::string_view bytes);

}  // namespace mirrorlab
