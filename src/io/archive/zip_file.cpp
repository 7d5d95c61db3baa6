#include "io/archive/zip_file.hpp"

#include <zip.h>
#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "io/limits.hpp"
#include "text/text.hpp"

namespace mirrorlab {

/// An open archive, whose bytes are in memory.
class ZipInMemory {
public:
    /// `failure` is how the message of any error begins.
    ZipInMemory(std::string_view bytes, int flags, std::string failure) : failure_(std::move(failure)) {
        zip_error_t error;
        zip_error_init(&error);
        const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> errorOwner(&error, zip_error_fini);
        buffer_.reset(zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error));
        if (buffer_) archive_.reset(zip_open_from_source(buffer_.get(), flags, &error));
        if (!archive_) fail(zip_error_strerror(&error));
        zip_source_keep(buffer_.get());  // the archive frees it once, and so do we
    }

    zip_t* get() const { return archive_.get(); }

    [[noreturn]] void fail(const std::string& cause) const { throw std::runtime_error(failure_ + lowerCase(cause)); }
    void check(bool succeeded) const {
        if (!succeeded) fail(zip_strerror(archive_.get()));
    }

    /// Compresses what was added, and returns the archive's bytes.
    std::string finish() {
        // zip_close frees the archive only if it succeeds; otherwise we own the archive again.
        zip_t* closing = archive_.release();
        const int status = zip_close(closing);
        if (status != 0) archive_.reset(closing);
        check(status == 0);

        zip_source_t* buffer = buffer_.get();
        zip_stat_t about;
        if (zip_source_stat(buffer, &about) != 0 || zip_source_open(buffer) != 0)
            fail(zip_error_strerror(zip_source_error(buffer)));
        std::string bytes(about.size, '\0');
        const zip_int64_t size = zip_source_read(buffer, bytes.data(), bytes.size());
        zip_source_close(buffer);
        if (size != std::ssize(bytes)) fail(zip_error_strerror(zip_source_error(buffer)));
        return bytes;
    }

private:
    std::string failure_;
    std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer_{nullptr, zip_source_free};
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
};

struct ZipEntry {
    zip_uint64_t index = 0;
    zip_uint64_t size = 0;     // as it is declared
    std::string storedName{};  // its bytes, with forward slashes
};

namespace {

/// PowerShell writes backslashes.
std::string withSlashesTurned(std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    return name;
}

/// The archive's files. Nothing is inflated, so an archive that is too large is refused at once.
std::map<fs::path, ZipEntry> entriesIn(const ZipInMemory& zip, const fs::path& name, std::uintmax_t maxBytes) {
    constexpr zip_uint64_t mostEntries = 100'000;
    constexpr std::ptrdiff_t mostFolders = 64;
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip.get(), 0));
    if (count > mostEntries)
        throw LimitError(
            fmt::format("{}: it holds more than the limit of {} files", toText(name), withCommas(mostEntries)));

    std::map<fs::path, ZipEntry> entries;
    std::uintmax_t bytesLeft = maxBytes;
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t about;
        zip.check(zip_stat_index(zip.get(), index, ZIP_FL_ENC_GUESS, &about) == 0);
        const std::string text = withSlashesTurned(about.name);
        if (std::count(text.begin(), text.end(), '/') > mostFolders)
            zip.fail(fmt::format("its folders lie deeper than the limit of {}", mostFolders));
        const fs::path place = toPath(text).lexically_normal();
        if (!place.has_filename()) continue;  // a folder
        if (place.has_root_path() || *place.begin() == "..")
            zip.fail(fmt::format("the path {} leads out of the archive", inQuotes(text)));
        if (about.size > bytesLeft) throw tooLarge(name, maxBytes);
        bytesLeft -= about.size;
        const char* storedName = zip_get_name(zip.get(), index, ZIP_FL_ENC_RAW);
        zip.check(storedName != nullptr);
        entries[place] = {index, about.size, withSlashesTurned(storedName)};
    }
    return entries;
}

/// The size that an entry declares may be false. So memory is taken only as the bytes come, and no more may come.
std::string inflateEntry(const ZipInMemory& zip, const ZipEntry& entry) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip.get(), entry.index, 0),
                                                                  zip_fclose);
    zip.check(file != nullptr);
    std::string bytes;
    std::array<char, 16'384> piece{};
    while (bytes.size() <= entry.size) {
        const zip_int64_t size = zip_fread(file.get(), piece.data(), piece.size());
        if (size < 0) zip.fail(zip_file_strerror(file.get()));
        if (size == 0) return bytes;
        bytes.append(piece.data(), static_cast<std::size_t>(size));
    }
    zip.fail("a file in it is larger than it declares");
}

std::string readFailure(const fs::path& name) { return toText(name) + ": cannot read it: "; }

}  // namespace

std::string encodeZip(const FileContents& files, const fs::path& name, Compression compression) {
    ZipInMemory zip({}, ZIP_TRUNCATE, toText(name) + ": cannot write it: ");
    for (const auto& [place, bytes] : files) {
        zip_source_t* source = zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0);
        zip.check(source != nullptr);
        const zip_int64_t index = zip_file_add(zip.get(), toPortableText(place).c_str(), source, ZIP_FL_ENC_GUESS);
        if (index < 0) zip_source_free(source);
        zip.check(index >= 0);
        if (compression == Compression::None)
            zip.check(zip_set_file_compression(zip.get(), static_cast<zip_uint64_t>(index), ZIP_CM_STORE, 0) == 0);
        // By default, libzip would let everyone write to the unpacked file.
        constexpr zip_uint32_t plainFile = 0100644U << 16U;
        zip_file_set_external_attributes(zip.get(), static_cast<zip_uint64_t>(index), 0, ZIP_OPSYS_UNIX, plainFile);
    }
    return zip.finish();
}

FileContents decodeZip(std::string_view bytes, const fs::path& name, std::uintmax_t maxBytes) {
    const ZipInMemory zip(bytes, ZIP_RDONLY, readFailure(name));
    FileContents files;
    for (const auto& [place, entry] : entriesIn(zip, name, maxBytes)) files[place] = inflateEntry(zip, entry);
    return files;
}

struct ZipReader::Archive {
    Archive(std::string_view bytes, const fs::path& name, std::uintmax_t maxBytes)
        : zip(bytes, ZIP_RDONLY, readFailure(name)), entries(entriesIn(zip, name, maxBytes)) {}

    ZipInMemory zip;
    std::map<fs::path, ZipEntry> entries;
    std::mutex mutex;
};

ZipReader::ZipReader(std::string bytes, const fs::path& name, std::uintmax_t maxBytes)
    : bytes_(std::move(bytes)), name_(name), archive_(std::make_unique<Archive>(bytes_, name, maxBytes)) {
    for (const auto& [place, entry] : archive_->entries) {
        listing_.put(place, "");
        noteLegacyNames(place, entry.storedName);
    }
}

/// For the file, and for each folder above it.
void ZipReader::noteLegacyNames(fs::path place, std::string storedName) {
    while (!place.empty()) {
        const std::size_t slash = storedName.rfind('/');
        const bool isAtTop = slash == std::string::npos;
        const std::string lastName = isAtTop ? storedName : storedName.substr(slash + 1);
        if (lastName != toText(place.filename())) legacyBytes_[place] = lastName;
        storedName.resize(isAtTop ? 0 : slash);
        place = place.parent_path();
    }
}

std::vector<FileSource::Entry> ZipReader::entriesOf(const fs::path& folder) const {
    std::vector<FileSource::Entry> entries = listing_.entriesOf(folder);
    for (FileSource::Entry& entry : entries) {
        const auto legacy = legacyBytes_.find(listing_.realPath(folder / entry.name));
        if (legacy != legacyBytes_.end()) entry.legacyBytes = legacy->second;
    }
    return entries;
}

ZipReader::~ZipReader() = default;

std::string ZipReader::read(const fs::path& file, std::uintmax_t maxBytes) const {
    const auto found = archive_->entries.find(file);
    if (found == archive_->entries.end()) throw std::runtime_error(readFailure(name_ / file) + "there is no such file");
    if (found->second.size > maxBytes) throw tooLarge(name_ / file, maxBytes);
    const std::lock_guard lock(archive_->mutex);
    return inflateEntry(archive_->zip, found->second);
}

}  // namespace mirrorlab
