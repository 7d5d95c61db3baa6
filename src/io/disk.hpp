#pragma once

#include "io/file_source.hpp"

namespace mirrorlab {

/// The computer's own files. A path may lead through a ZIP as through a folder, as in car.zip/textures/paint.png.
/// A ZIP is still listed as a file, so no search wanders into one.
class Disk final : public FileSource {
public:
    bool isFile(const fs::path& path) const override;
    bool isFolder(const fs::path& path) const override;
    std::vector<Entry> entriesOf(const fs::path& folder) const override;
    fs::path realPath(const fs::path& path) const override;
    std::string read(const fs::path& file, std::uintmax_t maxBytes) const override;
    std::vector<fs::path> filesInZip(const fs::path& zip) const override;
};

/// For a path in a ZIP, this is the ZIP. Any other path stays as it is.
fs::path fileOnDisk(const fs::path& path);

}  // namespace mirrorlab
