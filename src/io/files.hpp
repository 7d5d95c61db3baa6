// Reading and writing files. Every failure throws std::runtime_error, naming the file and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace mirrorlab {

namespace fs = std::filesystem;

/// All text is UTF-8. Left to themselves, Windows' libraries would read and write paths in some other code page,
/// so these are the only ways between the two.
fs::path toPath(std::string_view text);
std::string toText(const fs::path& path);
/// With forward slashes.
std::string toPortableText(const fs::path& path);

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Throws unless it is a plain file of no more than that size.
std::string readFile(const fs::path& path, std::uintmax_t maxBytes);

/// A file that takes its place only once it is whole. Unless it is finished, things are left as they were.
class Draft {
public:
    explicit Draft(fs::path path);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    void write(std::string_view bytes);
    void finish();

private:
    void check();

    fs::path path_, target_, draft_;
    std::ofstream out_;
};

/// Writes all of it, or leaves things as they were.
void writeFile(const fs::path& path, std::string_view bytes);

/// stem-0001.ext, or the first such name after it that is free.
fs::path unusedName(const std::string& stem, const std::string& extension);
/// picture.png as picture-0007.png.
fs::path numbered(const fs::path& path, std::size_t number, std::size_t last);

}  // namespace mirrorlab
