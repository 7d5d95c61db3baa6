#include "io/archive/zip_file.hpp"

#include <zip.h>
#include <array>
#include <memory>
#include <stdexcept>
#include <utility>

#include "io/limits.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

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

/// The size that an entry declares may be false, so memory is taken only as the bytes come. It stops once it has more
/// than `maxBytes`.
std::string inflateEntry(const ZipInMemory& zip, zip_uint64_t index, std::uintmax_t maxBytes) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip.get(), index, 0), zip_fclose);
    zip.check(file != nullptr);
    std::string bytes;
    std::array<char, 16'384> piece{};
    while (bytes.size() <= maxBytes) {
        const zip_int64_t size = zip_fread(file.get(), piece.data(), piece.size());
        if (size < 0) zip.fail(zip_file_strerror(file.get()));
        if (size == 0) break;
        bytes.append(piece.data(), static_cast<std::size_t>(size));
    }
    return bytes;
}

}  // namespace

std::string encodeZip(const FileContents& files, const fs::path& name) {
    ZipInMemory zip({}, ZIP_TRUNCATE, toText(name) + ": cannot write it: ");
    for (const auto& [place, bytes] : files) {
        zip_source_t* source = zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0);
        zip.check(source != nullptr);
        const zip_int64_t index = zip_file_add(zip.get(), toPortableText(place).c_str(), source, ZIP_FL_ENC_GUESS);
        if (index < 0) zip_source_free(source);
        zip.check(index >= 0);
        // By default, libzip would let everyone write to the unpacked file.
        constexpr zip_uint32_t plainFile = 0100644U << 16U;
        zip_file_set_external_attributes(zip.get(), static_cast<zip_uint64_t>(index), 0, ZIP_OPSYS_UNIX, plainFile);
    }
    return zip.finish();
}

FileContents decodeZip(std::string_view bytes, const fs::path& name, std::uintmax_t maxBytes) {
    const ZipInMemory zip(bytes, ZIP_RDONLY, toText(name) + ": cannot read it: ");
    FileContents files;
    std::uintmax_t bytesLeft = maxBytes;
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip.get(), 0));
    for (zip_uint64_t index = 0; index < count; ++index) {
        const char* entry = zip_get_name(zip.get(), index, ZIP_FL_ENC_GUESS);
        zip.check(entry != nullptr);
        const fs::path place = toPath(entry).lexically_normal();
        if (!place.has_filename()) continue;  // a folder
        if (place.has_root_path() || *place.begin() == "..")
            zip.fail(fmt::format("the path {} leads out of the archive", inQuotes(entry)));

        std::string contents = inflateEntry(zip, index, bytesLeft);
        if (contents.size() > bytesLeft) throw tooLarge(name, maxBytes);
        bytesLeft -= contents.size();
        files[place] = std::move(contents);
    }
    return files;
}

}  // namespace mirrorlab
