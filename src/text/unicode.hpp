#pragma once

#include <string>
#include <string_view>

namespace mirrorlab {

/// Many files do not declare their encoding. This keeps valid UTF-8 as it is, and reads all else as Windows-1252.
std::string asUtf8(std::string_view bytes);

/// A form of a name for comparing. Names that differ only in case, in encoding or in how their accents are composed
/// get the same form.
std::string foldedName(std::string_view bytes);

}  // namespace mirrorlab
