#include "io/archive/zip_file.hpp"

#include <zip.h>
#include <memory>

#include "text/text.hpp"

namespace mirrorlab {

namespace {

std::string zipErrorText(int code) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> owner(&error, zip_error_fini);
    return zip_error_strerror(&error);
}

/// Tells libzip where an entry's bytes are. Gives null if that fails.
zip_source_t* zipSourceOf(zip_t* archive, const ZipEntries::mapped_type& contents) {
    if (const auto* bytes = std::get_if<std::string>(&contents))
        return zip_source_buffer(archive, bytes->data(), bytes->size(), 0);
    constexpr zip_int64_t wholeFile = -1;
    return zip_source_file(archive, toText(std::get<fs::path>(contents)).c_str(), 0, wholeFile);
}

}  // namespace

void writeZip(const fs::path& path, const ZipEntries& entries) {
    const auto failure = [&](const std::string& cause) {
        return std::runtime_error(fmt::format("{}: cannot write it: {}", toText(path), lowerCase(cause)));
    };
    int code = 0;
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open(toText(path).c_str(), ZIP_CREATE | ZIP_TRUNCATE, &code), zip_discard);
    if (!archive) throw failure(zipErrorText(code));

    for (const auto& [place, contents] : entries) {
        zip_source_t* source = zipSourceOf(archive.get(), contents);
        if (source == nullptr) throw failure(zip_strerror(archive.get()));
        const zip_int64_t index = zip_file_add(archive.get(), toPortableText(place).c_str(), source, ZIP_FL_ENC_GUESS);
        if (index < 0) {
            zip_source_free(source);
            throw failure(zip_strerror(archive.get()));
        }
    }

    // zip_close writes the file. It frees the archive only if it succeeds; otherwise we own the archive again.
    zip_t* closing = archive.release();
    const int status = zip_close(closing);
    if (status != 0) {
        archive.reset(closing);
        throw failure(zip_strerror(closing));
    }
}

}  // namespace mirrorlab
