// ZIP archives, made and read in memory. A failure throws std::runtime_error, which begins with `name`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "io/file_source.hpp"

namespace mirrorlab {

enum class Compression { Deflate, None };

std::string encodeZip(const FileContents& files, const fs::path& name, Compression compression = Compression::Deflate);

/// The files of an archive. It is refused if they hold more than `maxBytes` together, or if a path leads out of it.
FileContents decodeZip(std::string_view bytes, const fs::path& name, std::uintmax_t maxBytes);

/// An archive whose files are inflated only when they are asked for. Several threads may use it.
class ZipReader {
public:
    /// Refuses what `decodeZip` refuses, by the sizes that the archive declares.
    ZipReader(std::string bytes, const fs::path& name, std::uintmax_t maxBytes);
    ZipReader(const ZipReader&) = delete;
    ZipReader& operator=(const ZipReader&) = delete;
    ~ZipReader();

    /// Its files and folders, with every file empty.
    const MemoryFiles& listing() const { return listing_; }
    /// As the listing has them, and with the bytes of the names that are not in UTF-8.
    std::vector<FileSource::Entry> entriesOf(const fs::path& folder) const;
    std::size_t compressedSize() const { return bytes_.size(); }
    /// `file` is a path in the listing.
    std::string read(const fs::path& file, std::uintmax_t maxBytes) const;

private:
    struct Archive;

    void noteLegacyNames(fs::path place, std::string storedName);

    std::string bytes_;
    fs::path name_;
    std::unique_ptr<Archive> archive_;
    MemoryFiles listing_;
    std::map<fs::path, std::string> legacyBytes_;
};

}  // namespace mirrorlab
