// ZIP archives, made and read in memory. A failure throws std::runtime_error, which begins with `name`.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/file_source.hpp"

namespace mirrorlab {

std::string encodeZip(const FileContents& files, const fs::path& name);

/// The files of an archive. It is refused if they hold more than `maxBytes` together, or if a path leads out of it.
FileContents decodeZip(std::string_view bytes, const fs::path& name, std::uintmax_t maxBytes);

}  // namespace mirrorlab
