#include "io/image/image_file.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

#include "io/image/radiance.hpp"
#include "io/image/webp.hpp"
#include "io/limits.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// The most pixels that one byte of this file could give, by its format.
std::size_t mostPixelsPerByte(std::string_view bytes) {
    const auto byteAt = [&](std::size_t at) -> std::size_t {
        return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
    };
    // A plain BMP or TGA that is cut off still shows its first rows, so half of the data is enough.
    const auto atDepth = [](std::size_t bitsPerPixel) { return 1 + 15 / std::max<std::size_t>(bitsPerPixel, 1); };
    if (bytes.starts_with("\x89PNG")) return std::size_t{8} * 1032;  // one bit each, and deflate's best ratio
    if (bytes.starts_with("\xFF")) return 512;                       // JPEG: one bit for a block of 8 by 8
    if (bytes.starts_with("#?")) return 16;                          // Radiance: 127 pixels from eight bytes
    if (bytes.starts_with("BM")) return atDepth(byteAt(byteAt(14) == 12 ? 24 : 28));  // the oldest header has 12 bytes
    const bool isTgaOfRuns = byteAt(2) >= 8;
    return isTgaOfRuns ? 64 : atDepth(byteAt(16));  // a run gives 128 pixels from two bytes or more
}

}  // namespace

Image decodeImage(std::string_view bytes, const std::string& name) {
    if (isWebp(bytes)) return decodeWebp(bytes, name);
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    stbi_info_from_memory(data, size, &width, &height, &channels);
    // The size is checked before decoding, which would take the memory. A top-down BMP has a negative height.
    if (std::max(width, height) > maxImageSide || height < -maxImageSide)
        throw LimitError(fmt::format("{}: the image is {}x{}, and the limit is {} pixels a side; scale it down", name,
                                     width, height, withCommas(maxImageSide)));
    // Where the data ends too soon, stb_image makes up the rest of the pixels.
    if (std::abs(std::int64_t{width} * height) > static_cast<std::int64_t>(bytes.size() * mostPixelsPerByte(bytes)))
        throw std::runtime_error(
            fmt::format("{}: cannot decode the image: it is cut off, with only {} for {}x{} pixels", name,
                        countOf(bytes.size(), "byte"), width, std::abs(height)));

    if (width > 0 && stbi_is_hdr_from_memory(data, size) != 0) return decodeRadiance(bytes, name);

    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &width, &height, &channels, 4), stbi_image_free);
    if (!pixels && std::string_view(stbi_failure_reason()) == "too large")
        throw LimitError(
            fmt::format("{}: the image is too large; the limit is {} pixels a side", name, withCommas(maxImageSide)));
    if (!pixels || width == 0 || height == 0)
        throw std::runtime_error(
            fmt::format("{}: cannot decode the image ({}); save it as PNG, JPEG, TGA or uncompressed BMP", name,
                        pixels ? "it is empty" : stbi_failure_reason()));
    Image image(width, height);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Pixel));
    return image;
}

Image readImage(const fs::path& path) { return decodeImage(readFile(path, maxModelBytes), toText(path)); }

std::string encodePng(const Image& image) {
    std::vector<std::uint8_t> rgb;
    rgb.reserve(3 * image.pixels.size());
    for (const Pixel pixel : image.pixels) rgb.insert(rgb.end(), {pixel.r, pixel.g, pixel.b});

    std::string png;
    const auto append = [](void* text, void* bytes, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &png, image.width, image.height, 3, rgb.data(), 3 * image.width) == 0)
        throw std::bad_alloc();
    return png;
}

bool isNamedLikeImage(const fs::path& file) {
    const auto extensions = {".bmp", ".png", ".jpg", ".jpeg", ".tga", ".webp", ".hdr"};
    return std::find(extensions.begin(), extensions.end(), lowerCase(toText(file.extension()))) != extensions.end();
}

}  // namespace mirrorlab
