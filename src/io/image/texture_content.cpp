#include "io/image/texture_content.hpp"

#include <algorithm>
#include <cmath>

#include "mirrorlab/matrix.hpp"

namespace mirrorlab {

AlphaCensus alphaCensusOf(const Image& image) {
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
    return {clear, partial, inPatches, image.pixels.size() - clear - partial};
}

Alpha guessAlpha(const Image& image) {
    const AlphaCensus census = alphaCensusOf(image);
    const bool isChannelUnused = census.visible() == 0 || census.solid == image.pixels.size();
    if (isChannelUnused) return Alpha::Ignore;

    // A cut-out, such as a leaf, is partly clear only along its edges. Smoke or glass is partly clear in whole patches.
    const bool isSoft = census.partial > census.clear || 5 * census.inPatches > census.visible();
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

Image withScaledSlopes(Image normalMap, float scale) {
    for (Pixel& pixel : normalMap.pixels) {
        // Each channel holds a coordinate from -1 to 1.
        const Color packed = toColor(pixel);
        const Vec3 normal = Vec3{packed.r, packed.g, packed.b} * 2 - Vec3{1, 1, 1};
        const Vec3 scaled = normalized({normal.x * scale, normal.y * scale, normal.z});
        pixel = toPixel(toColor((scaled.x + 1) / 2, (scaled.y + 1) / 2, (scaled.z + 1) / 2));
    }
    return normalMap;
}

Color meanColor(const Image& image) {
    Vec3 sum;
    for (const Pixel pixel : image.pixels) sum += Vec3{pixel.r / 255.0, pixel.g / 255.0, pixel.b / 255.0};
    const Vec3 mean = sum / static_cast<double>(image.pixels.size());
    return toColor(mean.x, mean.y, mean.z);
}

}  // namespace mirrorlab
