// Finding a file that another one names.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/file_source.hpp"
#include "io/name_index.hpp"

namespace mirrorlab {

/// Where a file was found.
enum class Found {
    AsNamed,      // where its name says, though perhaps in another case or encoding
    BySearching,  // somewhere else, so it may be another file of that name
    AmongShipped,
};

struct FoundFile {
    fs::path path;
    Found how = Found::AsNamed;
};

/// A model may name thousands of missing files. So each folder is listed only once, and the list is kept.
class FileSearch {
public:
    struct Guess {
        fs::path file;
        bool isCertain = false;  // under the model's folder, or in one that is named for textures
    };

    explicit FileSearch(std::shared_ptr<const FileSource> source) : source_(std::move(source)) {}

    const FileSource& source() const { return *source_; }

    /// Finds the file that `typed` names, starting from `folder`. The name may come from another computer: it may have
    /// backslashes, be in another case or encoding, or begin with folders that do not exist here.
    std::optional<FoundFile> locate(const std::string& typed, const fs::path& folder);

    /// The likeliest files of that name in the folders around `folder`. If there are several, they are equally likely.
    std::vector<Guess> guess(const std::string& typed, const fs::path& folder);

    /// The next search sees the folders as they are then.
    void forgetFolders() { *this = FileSearch(source_); }

private:
    /// The files under one folder.
    struct Catalogue {
        struct File {
            int rank;       // the lower, the likelier
            fs::path path;  // from that folder
        };
        std::vector<File> files;
        NameIndex index;
        std::size_t entriesSeen = 0;

        void add(const FileSource::Entry& entry, File file);
    };

    /// One step down from a folder that has been found.
    std::optional<FoundFile> findInAnySpelling(const FoundFile& folder, const fs::path& name);
    const Catalogue& catalogueUnder(const fs::path& folder);
    const Catalogue& catalogueOfSiblingsIn(const fs::path& parent);
    void addTo(Catalogue& catalogue, const fs::path& root, const fs::path& folder, int depth, int rank) const;

    std::shared_ptr<const FileSource> source_;
    // Each of these is kept by the real path of a folder.
    std::map<fs::path, Catalogue> entries_;  // of the folder itself, with its subfolders
    std::map<fs::path, Catalogue> under_;
    std::map<fs::path, Catalogue> siblings_;
};

}  // namespace mirrorlab
