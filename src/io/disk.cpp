#include "io/disk.hpp"

#include <algorithm>
#include <exception>
#include <map>
#include <mutex>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "io/archive/zip_file.hpp"
#include "io/limits.hpp"

namespace mirrorlab {
namespace {

/// Downloads often hold a ZIP in a ZIP. A third level is not opened.
constexpr std::size_t mostNestedZips = 2;

/// Where a path leads.
struct ZipPlace {
    fs::path path;               // a real path, if it is in a ZIP
    std::vector<fs::path> zips;  // those that it lies in, from the outermost

    fs::path inZip() const { return path.lexically_relative(zips.back()); }
};

/// A ZIP that has been opened, or the reason why it could not be.
struct OpenZip {
    std::pair<fs::file_time_type, std::uintmax_t> stamp;  // of the file on the disk
    std::shared_ptr<const ZipReader> reader{};
    std::exception_ptr failure{};

    const ZipReader& readerOrThrow() const {
        if (!reader) std::rethrow_exception(failure);
        return *reader;
    }
};

/// Keeps the ZIPs that were used last, as a model asks for one file after another.
class OpenZips {
public:
    /// Opens the last of `zips`, each of which lies in the one before.
    OpenZip open(std::vector<fs::path> zips) {
        const std::lock_guard lock(mutex_);
        std::error_code ignored;
        OpenZip zip{{fs::last_write_time(zips.front(), ignored), fs::file_size(zips.front(), ignored)}};
        const fs::path name = zips.back();
        if (const auto known = known_.find(name); known != known_.end() && known->second.stamp == zip.stamp)
            return known->second;

        zips.pop_back();
        try {
            std::string bytes =
                zips.empty() ? readFile(name, maxModelBytes)
                             : open(zips).readerOrThrow().read(name.lexically_relative(zips.back()), maxModelBytes);
            zip.reader = std::make_shared<const ZipReader>(std::move(bytes), name, maxModelBytes);
            makeRoomFor(zip.reader->compressedSize());
        } catch (const std::runtime_error&) {
            zip.failure = std::current_exception();
        }
        known_[name] = zip;
        return zip;
    }

private:
    void makeRoomFor(std::size_t bytes) {
        if (bytesKept_ > maxModelBytes / 2) {
            known_.clear();
            bytesKept_ = 0;
        }
        bytesKept_ += bytes;
    }

    std::recursive_mutex mutex_;
    std::map<fs::path, OpenZip> known_;
    std::uintmax_t bytesKept_ = 0;
};

OpenZip openZip(const std::vector<fs::path>& zips) {
    static OpenZips all;
    return all.open(zips);
}

bool isFileAt(const ZipPlace& place) {
    std::error_code ignored;
    if (place.zips.empty()) return fs::is_regular_file(place.path, ignored);
    // A file in a damaged ZIP counts as being there, so that the attempt to read it names the cause.
    const OpenZip zip = openZip(place.zips);
    return !zip.reader || zip.reader->listing().isFile(place.inZip());
}

/// If the place is a ZIP, it becomes the top folder of that ZIP.
void enterZipAt(ZipPlace& place) {
    const bool isEntered = !place.zips.empty() && place.zips.back() == place.path;
    if (isEntered || place.zips.size() == mostNestedZips || !isNamedLikeZip(place.path) || !isFileAt(place)) return;
    std::error_code ignored;
    if (place.zips.empty()) place.path = fs::canonical(place.path.parent_path() / ".", ignored) / place.path.filename();
    place.zips.push_back(place.path);
}

ZipPlace placeOfFile(const fs::path& path) {
    if (std::none_of(path.begin(), path.end(), isNamedLikeZip)) return {path, {}};
    ZipPlace place;
    for (const fs::path& part : path) {
        enterZipAt(place);
        const bool isOnDisk = place.zips.empty();
        if (!isOnDisk && part == "..") {
            if (place.path == place.zips.back()) place.zips.pop_back();
            place.path = place.path.parent_path();
        } else if (isOnDisk || (!part.empty() && part != ".")) {
            place.path /= part;
        }
    }
    return place;
}

ZipPlace placeOfFolder(const fs::path& path) {
    ZipPlace place = placeOfFile(path);
    enterZipAt(place);
    return place;
}

}  // namespace

bool Disk::isFile(const fs::path& path) const { return isFileAt(placeOfFile(path)); }

bool Disk::isFolder(const fs::path& path) const {
    const ZipPlace place = placeOfFile(path);
    std::error_code ignored;
    if (place.zips.empty()) return fs::is_directory(place.path / ".", ignored);
    const OpenZip zip = openZip(place.zips);
    return zip.reader && zip.reader->listing().isFolder(place.inZip());
}

std::vector<FileSource::Entry> Disk::entriesOf(const fs::path& folder) const {
    const ZipPlace place = placeOfFolder(folder);
    if (!place.zips.empty()) {
        const OpenZip zip = openZip(place.zips);
        return zip.reader ? zip.reader->entriesOf(place.inZip()) : std::vector<Entry>{};
    }
    std::vector<Entry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(place.path / ".", error); entry != fs::directory_iterator();
         entry.increment(error)) {
        const bool isFolder = entry->is_directory(error);
        if (isFolder || entry->is_regular_file(error)) entries.push_back({entry->path().filename(), isFolder});
    }
    return entries;
}

fs::path Disk::realPath(const fs::path& path) const {
    const ZipPlace place = placeOfFolder(path);
    if (!place.zips.empty()) return place.path;
    const fs::path given = place.path.empty() ? "." : place.path;
    std::error_code error;
    const fs::path real = fs::canonical(given, error);
    return error ? fs::absolute(given, error).lexically_normal() : real;
}

std::string Disk::read(const fs::path& file, std::uintmax_t maxBytes) const {
    const ZipPlace place = placeOfFile(file);
    if (place.zips.empty()) return readFile(place.path, maxBytes);
    return openZip(place.zips).readerOrThrow().read(place.inZip(), maxBytes);
}

std::vector<fs::path> Disk::filesInZip(const fs::path& zip) const {
    const ZipPlace place = placeOfFolder(zip);
    if (place.zips.empty() || place.zips.back() != place.path)
        throw std::runtime_error(toText(zip) + ": this ZIP lies too deep in other ZIPs; unpack it first");
    const OpenZip opened = openZip(place.zips);
    std::vector<fs::path> files;
    for (const auto& entry : opened.readerOrThrow().listing().contents()) files.push_back(entry.first);
    return files;
}

fs::path fileOnDisk(const fs::path& path) {
    const ZipPlace place = placeOfFile(path);
    return place.zips.empty() ? place.path : place.zips.front();
}

}  // namespace mirrorlab
