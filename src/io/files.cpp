#include "io/files.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <ios>
#include <random>
#include <system_error>
#include <utility>

#include "io/limits.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

std::runtime_error fileError(const fs::path& path, std::string_view action, std::error_code cause) {
    return std::runtime_error(
        fmt::format("{}: cannot {}: {}", printable(toText(path), 1000), action, lowerCase(cause.message())));
}

std::error_code lastError() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

/// Where a file that does not exist yet is to be made. The path may be a symbolic link to that place.
fs::path endOfLinks(const fs::path& path) {
    constexpr int mostLinks = 40;  // links may form a loop
    fs::path end = path;
    std::error_code ignored;
    for (int links = 0; fs::is_symlink(end, ignored); ++links) {
        if (links == mostLinks) throw fileError(path, "write it", {ELOOP, std::generic_category()});
        end = end.parent_path() / fs::read_symlink(end);
    }
    return end;
}

/// A signal's handler may take no lock, so this is a fixed row of atomic pointers.
std::array<std::atomic<const fs::path*>, 16> draftFiles{};

/// Puts `next` into the first place that holds `old`.
void replaceDraftFile(const fs::path* old, const fs::path* next) {
    for (std::atomic<const fs::path*>& place : draftFiles) {
        const fs::path* expected = old;
        if (place.compare_exchange_strong(expected, next)) return;
    }
}

}  // namespace

fs::path toPath(std::string_view text) {
    try {
        return std::u8string(text.begin(), text.end());
    } catch (const std::system_error&) {  // Windows refuses text that is not valid UTF-8
        return toPath(asUtf8(text));
    }
}

std::string toText(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string toPortableText(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string readFile(const fs::path& path, std::uintmax_t maxBytes) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) throw fileError(path, "read it", error);
    if (size > maxBytes)
        throw LimitError(fmt::format("{}: the file is larger than the limit of {} MB", toText(path),
                                     withCommas(maxBytes / megabyte)));

    std::string bytes(size, '\0');
    errno = 0;
    std::ifstream in(path, std::ios::binary);
    in.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    if (!in) throw fileError(path, "read it", lastError());
    return bytes;
}

Draft::Draft(fs::path path) : path_(std::move(path)) {
    std::error_code ignored;
    const bool exists = fs::exists(path_, ignored);
    errno = 0;
    // A device or a pipe, such as /dev/stdout, must not be replaced. It gets no draft, and is written directly.
    if (!exists || fs::is_regular_file(path_, ignored)) {
        target_ = exists ? fs::canonical(path_) : endOfLinks(path_);
        // A rename would replace even a read-only file, so first see whether it may be written.
        const bool isWriteProtected = exists && !std::ofstream(target_, std::ios::app);
        if (isWriteProtected) throw fileError(path_, "write it", lastError());
        draft_ = target_.parent_path() / fmt::format(".mirrorlab-{}.part", std::random_device{}());
    }
    open();  // now, so that a place which cannot be written is known before the work is done
    if (draft_.empty()) return;
    out_.close();
    fs::remove(draft_, ignored);
    replaceDraftFile(nullptr, &draft_);
}

Draft::~Draft() {
    out_.close();
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
    replaceDraftFile(&draft_, nullptr);
}

void Draft::open() {
    errno = 0;
    out_.open(draft_.empty() ? path_ : draft_, std::ios::binary | std::ios::app);
    check();
}

/// The temporary file is closed between writes, because Windows cannot delete a file that is open.
void Draft::flush(std::string_view bytes) {
    if (!out_.is_open()) open();
    std::error_code ignored;
    if (!draft_.empty() && fs::exists(target_, ignored))
        fs::permissions(draft_, fs::status(target_, ignored).permissions(), ignored);
    errno = 0;
    out_.write(pending_.data(), static_cast<std::streamsize>(pending_.size()));
    out_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    out_.flush();
    if (!draft_.empty()) out_.close();
    check();
    pending_.clear();
}

void Draft::check() {
    if (!out_) throw fileError(path_, "write it", lastError());
}

void Draft::write(std::string_view bytes) {
    constexpr std::size_t mostInMemory = 64 * megabyte;
    if (pending_.size() + bytes.size() <= mostInMemory)
        pending_ += bytes;
    else
        flush(bytes);
}

void Draft::finish() {
    flush("");
    std::error_code error;
    if (!draft_.empty()) fs::rename(draft_, target_, error);
    if (error) throw fileError(path_, "write it", error);
}

bool abandonDrafts() noexcept {
    bool allAreGone = true;
    for (const std::atomic<const fs::path*>& place : draftFiles) {
        std::error_code error;
        if (const fs::path* file = place.load()) fs::remove(*file, error);
        if (error) allAreGone = false;
    }
    return allAreGone;
}

void writeFile(const fs::path& path, std::string_view bytes) {
    Draft draft(path);
    draft.write(bytes);
    draft.finish();
}

fs::path numbered(const fs::path& path, std::size_t number, std::size_t last) {
    const int digits = std::max(4, static_cast<int>(std::to_string(last).size()));
    const std::string name = fmt::format("{}-{:0{}}{}", toText(path.stem()), number, digits, toText(path.extension()));
    return path.parent_path() / toPath(name);
}

fs::path unusedName(const std::string& stem, const std::string& extension) {
    for (std::size_t number = 1;; ++number) {
        fs::path name = numbered(toPath(stem + extension), number, number);
        if (!fs::exists(fs::symlink_status(name))) return name;
    }
}

}  // namespace mirrorlab
