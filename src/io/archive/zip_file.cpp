#include "io/archive/zip_file.hpp"

#include <zip.h>
#include <memory>

#include "text/text.hpp"

namespace mirrorlab {

void writeZip(const fs::path& path, const ZipEntries& entries) {
    const auto fail = [&](const char* cause) {
        return std::runtime_error(fmt::format("{}: cannot write it: {}", toText(path), lowerCase(cause)));
    };
    int code = 0;
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open(toText(path).c_str(), ZIP_CREATE | ZIP_TRUNCATE, &code), zip_discard);
    if (!archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> message(&error, zip_error_fini);
        throw fail(zip_error_strerror(&error));
    }
    for (const auto& [place, contents] : entries) {
        const auto* bytes = std::get_if<std::string>(&contents);
        zip_source_t* source =
            bytes != nullptr ? zip_source_buffer(archive.get(), bytes->data(), bytes->size(), 0)
                             : zip_source_file(archive.get(), toText(std::get<fs::path>(contents)).c_str(), 0, -1);
        if (source == nullptr ||
            zip_file_add(archive.get(), toPortableText(place).c_str(), source, ZIP_FL_ENC_GUESS) < 0) {
            zip_source_free(source);
            throw fail(zip_strerror(archive.get()));
        }
    }
    zip_t* closing = archive.release();
    if (zip_close(closing) == 0) return;
    archive.reset(closing);
    throw fail(zip_strerror(closing));
}

}  // namespace mirrorlab
