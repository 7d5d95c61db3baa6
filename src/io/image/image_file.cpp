#include "io/image/image_file.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstring>
#include <new>

#include "io/limits.hpp"
#include "text/text.hpp"

namespace mirrorlab {

Image decodeImage(std::string_view bytes, const std::string& name) {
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

}  // namespace mirrorlab
