// A path may lead through a ZIP as through a folder, as in car.zip/textures/paint.png.
#pragma once

#include <memory>
#include <vector>

#include "io/file_source.hpp"

namespace mirrorlab {

/// The disk, with such paths. A ZIP is still listed as a file, so no search wanders into one.
std::shared_ptr<const FileSource> withZipsAsFolders(std::shared_ptr<const FileSource> disk);

/// Whether it has that extension. A folder may have it too.
bool isNamedLikeZip(const fs::path& path);

/// The paths of a ZIP's files, from its top. Throws if it cannot be read.
std::vector<fs::path> filesInZip(const fs::path& zip);

/// For a path in a ZIP, this is the ZIP. Any other path stays as it is.
fs::path fileOnDisk(const fs::path& path);

}  // namespace mirrorlab
