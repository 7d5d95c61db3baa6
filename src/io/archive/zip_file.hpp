#pragma once

#include <map>
#include <variant>

#include "io/files.hpp"

namespace mirrorlab {

/// Maps each path inside the archive to its contents: either the bytes themselves, or a file to copy.
using ZipEntries = std::map<fs::path, std::variant<std::string, fs::path>>;

/// Writes the whole archive. If that fails, nothing on the disk has changed.
void writeZip(const fs::path& path, const ZipEntries& entries);

}  // namespace mirrorlab
