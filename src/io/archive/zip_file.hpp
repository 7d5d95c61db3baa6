#pragma once

#include <map>
#include <variant>

#include "io/files.hpp"

namespace mirrorlab {

/// By their places in the archive: the bytes themselves, or a file to copy.
using ZipEntries = std::map<fs::path, std::variant<std::string, fs::path>>;

/// Writes all of it, or leaves things as they were.
void writeZip(const fs::path& path, const ZipEntries& entries);

}  // namespace mirrorlab
