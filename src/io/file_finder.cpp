#include "io/file_finder.hpp"

#include <stdexcept>
#include <system_error>

#include "io/disk.hpp"
#include "text/text.hpp"

namespace mirrorlab {

FileFinder::FileFinder() : search(std::make_shared<const Disk>()) {}

std::optional<FoundFile> FileFinder::find(const std::string& typed, const fs::path& folder) {
    std::optional<FoundFile> found = search.locate(typed, folder);
    if (found) used_.insert(found->path);
    if (!found || found->how != Found::AsNamed) used_.insert(folder / toPath(typed));
    return found;
}

std::optional<FoundFile> FileFinder::findOwnOrShipped(const std::string& typed, const fs::path& folder) {
    std::optional<FoundFile> own = find(typed, folder);
    const bool isBareName = typed.find_first_of("/\\") == std::string::npos;
    if (own || !isBareName || shippedFolder.empty()) return own;
    const std::optional<FoundFile> shipped = search.locate(typed, shippedFolder);
    if (!shipped) return std::nullopt;
    used_.insert(shipped->path);
    return FoundFile{shipped->path, Found::AmongShipped};
}

void FileFinder::refuseToOverwrite(const fs::path& output) const {
    std::error_code missing;
    if (!fs::exists(output, missing)) return;
    for (const fs::path& input : used_)
        if (fs::equivalent(fileOnDisk(input), output, missing))
            throw std::runtime_error(fmt::format("{}: the scene reads from this file, so give the output another name",
                                                 printable(toText(output), 1000)));
}

}  // namespace mirrorlab
