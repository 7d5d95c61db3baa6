#include "gl/cutout_mipmaps.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <random>
#include <vector>

#include "gl/gl.hpp"

namespace mirrorlab {
namespace {

/// The next smaller level. The colour of a hole does not count: it is often black, and would darken the wire.
Image halved(const Image& image) {
    Image half(std::max(1, image.width / 2), std::max(1, image.height / 2));
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            Color sum = black;
            float weights = 0;
            int alphas = 0;
            for (int corner = 0; corner < 4; ++corner) {
                const Pixel pixel = image.at(std::min(2 * x + corner % 2, image.width - 1),
                                             std::min(2 * y + corner / 2, image.height - 1));
                const float weight = static_cast<float>(pixel.a) + 0.01F;
                sum = sum + toColor(pixel) * weight;
                weights += weight;
                alphas += pixel.a;
            }
            half.at(x, y) = toPixel(sum * (1 / weights));
            half.at(x, y).a = static_cast<std::uint8_t>((alphas + 2) / 4);
        }
    }
    return half;
}

/// Makes that share of the texels pass the cutoff, if fewer do.
void raiseAlpha(Image& level, double coverage, float cutoff) {
    // Far enough away, all of a fence's texels are alike. A little noise decides which of them stay.
    std::minstd_rand noise;
    std::vector<float> alphas;
    alphas.reserve(level.pixels.size());
    for (const Pixel pixel : level.pixels) alphas.push_back(static_cast<float>(pixel.a * (65 + noise() % 71)) / 100);

    std::vector<float> sorted = alphas;
    const auto lastToStay =
        sorted.begin() + static_cast<std::ptrdiff_t>(coverage * static_cast<double>(sorted.size() - 1));
    std::nth_element(sorted.begin(), lastToStay, sorted.end(), std::greater<>());
    const float gain = 1.2F * 255 * cutoff / std::max(*lastToStay, 1.F);  // filtering takes some away again
    if (gain < 1.4F) return;
    for (std::size_t i = 0; i < alphas.size(); ++i)
        level.pixels[i].a = static_cast<std::uint8_t>(std::min(255.F, gain * alphas[i]));
}

}  // namespace

void keepCoverageInMipmaps(const Image& image, float cutoff) {
    const auto stays = [&](Pixel pixel) { return static_cast<float>(pixel.a) >= 255 * cutoff; };
    const auto staying = static_cast<double>(std::count_if(image.pixels.begin(), image.pixels.end(), stays));
    if (staying == 0) return;
    const double coverage = staying / static_cast<double>(image.pixels.size());

    Image plain = halved(image);
    for (GLint number = 1; std::max(image.width, image.height) >> number > 0; ++number) {
        Image level = plain;
        raiseAlpha(level, coverage, cutoff);
        glTexSubImage2D(GL_TEXTURE_2D, number, 0, 0, level.width, level.height, GL_RGBA, GL_UNSIGNED_BYTE,
                        level.pixels.data());
        plain = halved(plain);
    }
}

}  // namespace mirrorlab
