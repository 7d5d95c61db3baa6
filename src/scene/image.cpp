#include "scene/image.hpp"

#if __has_include(<stb_image_resize2.h>)
#include <stb_image_resize2.h>
#else
#include <stb_image_resize.h>
#define stbir_resize_uint8_linear stbir_resize_uint8  // its name before version 2
#define STBIR_4CHANNEL 4
#endif

#include <algorithm>
#include <cmath>

namespace mirrorlab {
namespace {

/// Rises smoothly from 0 at `from` to 1 at `to`, like GLSL's smoothstep.
float ramp(float value, float from, float to) {
    const float share = std::clamp((value - from) / (to - from), 0.F, 1.F);
    return share * share * (3 - 2 * share);
}

}  // namespace

Pixel toPixel(Color color) {
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.F, 1.F) * 255));
    };
    return {byte(color.r), byte(color.g), byte(color.b)};
}

Image resized(const Image& image, int width, int height) {
    Image result(width, height);
    stbir_resize_uint8_linear(&image.pixels.front().r, image.width, image.height, 0, &result.pixels.front().r, width,
                              height, 0, STBIR_4CHANNEL);
    return result;
}

Image checkerImage(Color first, Color second) {
    // Two texels a side would do, but texture filtering would then blur each square into the next.
    constexpr int side = 256;
    const Pixel even = toPixel(first);
    const Pixel odd = toPixel(second);
    Image image(side, side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const bool isLeft = x < side / 2;
            const bool isTop = y < side / 2;
            image.at(x, y) = isLeft == isTop ? even : odd;
        }
    return image;
}

Image studioPanorama() {
    constexpr int width = 512;
    constexpr int height = 256;
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        // In degrees above the horizon.
        const float elevation = 90 - 180 * (static_cast<float>(y) + 0.5F) / height;
        const Color sky = mix({0.95F, 0.9F, 0.82F}, {0.25F, 0.33F, 0.48F}, ramp(elevation, -10, 55));
        const Color ground = mix({0.08F, 0.07F, 0.08F}, {0.42F, 0.37F, 0.33F}, ramp(-elevation, 0, 55));
        const Color backdrop = mix(ground, sky, ramp(elevation, -1.5F, 1.5F));
        for (int x = 0; x < width; ++x) {
            // Three bright windows stand 120 degrees apart, and 40 degrees above the horizon.
            const float azimuth = 360 * static_cast<float>(x) / width;
            const float fromWindow = std::abs(std::fmod(azimuth + 20, 120.F) - 60);
            const float window = ramp(fromWindow, 19, 15) * ramp(std::abs(elevation - 40), 17, 13);
            image.at(x, y) = toPixel(mix(backdrop, white, window));
        }
    }
    return image;
}

}  // namespace mirrorlab
