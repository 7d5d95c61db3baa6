#include "io/image/texture_content.hpp"

#include <algorithm>
#include <cmath>

namespace mirrorlab {

Alpha guessAlpha(const Image& image) {
    constexpr int clearBelow = 8;
    constexpr int opaqueFrom = 248;
    const auto isPartial = [&](int x, int y) {
        const std::uint8_t alpha = image.at(std::clamp(x, 0, image.width - 1), std::clamp(y, 0, image.height - 1)).a;
        return alpha >= clearBelow && alpha < opaqueFrom;
    };
    std::size_t clear = 0;
    std::size_t partial = 0;
    std::size_t inPatches = 0;
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y).a < clearBelow) ++clear;
            if (!isPartial(x, y)) continue;
            ++partial;
            if (isPartial(x - 1, y) && isPartial(x + 1, y) && isPartial(x, y - 1) && isPartial(x, y + 1)) ++inPatches;
        }
    const bool isChannelUnused = clear == image.pixels.size() || clear + partial == 0;
    if (isChannelUnused) return Alpha::Ignore;

    // A cut-out, such as a leaf, is partly clear only along its edges. Smoke or glass is partly clear in whole patches.
    const std::size_t visible = image.pixels.size() - clear;
    const bool isSoft = partial > clear || 5 * inPatches > visible;
    return isSoft ? Alpha::Blend : Alpha::Cutout;
}

bool looksLikeNormalMap(const Image& image) {
    // A normal that points straight out of the surface is stored as the light blue (128, 128, 255).
    const auto isBluish = [](Pixel p) { return p.b >= 128 && p.b > (p.r + p.g) / 2 + 16; };
    const auto bluish = std::count_if(image.pixels.begin(), image.pixels.end(), isBluish);
    return 2 * bluish > std::ssize(image.pixels);
}

bool isOpaque(const Image& image) {
    return std::all_of(image.pixels.begin(), image.pixels.end(), [](Pixel p) { return p.a == 255; });
}

Image masked(const Image* color, const Image& mask) {
    const int width = std::max(mask.width, color != nullptr ? color->width : 0);
    const int height = std::max(mask.height, color != nullptr ? color->height : 0);
    const auto fitted = [&](const Image& image) {
        return image.width == width && image.height == height ? image : resized(image, width, height);
    };
    const Image alphas = fitted(mask);
    const bool byBrightness = isOpaque(mask);
    Image image = color != nullptr ? fitted(*color) : alphas;
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        if (color == nullptr) image.pixels[i] = toPixel(white);
        image.pixels[i].a = byBrightness ? alphas.pixels[i].g : alphas.pixels[i].a;
    }
    return image;
}

Image multiplied(Image image, Color factor) {
    for (Pixel& pixel : image.pixels) pixel = toPixel(toColor(pixel) * factor);
    return image;
}

}  // namespace mirrorlab
