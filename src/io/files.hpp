// Reading and writing files. Every failure throws std::runtime_error, naming the file and the cause.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace mirrorlab {

namespace fs = std::filesystem;

/// All our text is UTF-8, but on Windows the standard library converts between text and paths in another encoding.
/// So always convert with these functions.
fs::path toPath(std::string_view text);
std::string toText(const fs::path& path);
/// Like `toText`, with forward slashes on every system.
std::string toPortableText(const fs::path& path);

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Returns the file's bytes. It must be a plain file of at most `maxBytes`.
std::string readFile(const fs::path& path, std::uintmax_t maxBytes);

/// A failure halfway through writing must not harm an existing file. So a Draft writes to a temporary file, and
/// `finish` renames that to the real name. Without `finish`, the temporary file is deleted. Until a draft is large it
/// stays in memory, so that even a crash leaves nothing behind.
class Draft {
public:
    explicit Draft(fs::path path);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    void write(std::string_view bytes);
    void finish();

private:
    void open();
    void flush(std::string_view bytes);
    void check();

    fs::path path_;    // as the user gave it
    fs::path target_;  // the same, with symbolic links followed
    fs::path draft_;   // the temporary file; empty for a device or a pipe
    std::ofstream out_;
    std::string pending_;  // not on the disk yet
};

/// Deletes the temporary files of all drafts, because the program is about to end. A signal's handler may call it.
/// Returns false if one could not be deleted, as on Windows while it is being written.
bool abandonDrafts() noexcept;

/// Writes the whole file. If that fails, nothing on the disk has changed.
void writeFile(const fs::path& path, std::string_view bytes);

/// The first of stem-0001.ext, stem-0002.ext and so on that does not exist yet.
fs::path unusedName(const std::string& stem, const std::string& extension);
/// Turns picture.png and 7 into picture-0007.png. There are at least four digits, and enough for `last`.
fs::path numbered(const fs::path& path, std::size_t number, std::size_t last);

}  // namespace mirrorlab
