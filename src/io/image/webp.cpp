#include "io/image/webp.hpp"

#include <webp/decode.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "io/limits.hpp"
#include "text/text.hpp"

namespace mirrorlab {

bool isWebp(std::string_view bytes) {
    return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

Image decodeWebp(std::string_view bytes, const std::string& name) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    int width = 0;
    int height = 0;
    WebPGetInfo(data, bytes.size(), &width, &height);
    if (std::max(width, height) > maxImageSide)
        throw LimitError(fmt::format("{}: the image is {}x{}, and the limit is {} pixels a side; scale it down", name,
                                     width, height, withCommas(maxImageSide)));

    const std::unique_ptr<std::uint8_t, void (*)(void*)> pixels(WebPDecodeRGBA(data, bytes.size(), &width, &height),
                                                                WebPFree);
    if (!pixels) throw std::runtime_error(name + ": cannot decode the image: this WebP is damaged, or is an animation");
    Image image(width, height);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Pixel));
    return image;
}

}  // namespace mirrorlab
