#include "tests/judge/texture.hpp"

#include <cmath>
#include <utility>

namespace mirrorlab::judge {
namespace {

using Level = Samples<ColorRange>;

const ColorRange& cellAt(const Level& level, int x, int y) {
    return level
        .values[static_cast<std::size_t>(y) * static_cast<std::size_t>(level.width) + static_cast<std::size_t>(x)];
}

/// The column or row that a whole number stands for, in an image of that size.
int wrapped(double place, int size, Wrap wrap) {
    if (wrap == Wrap::Clamp) return static_cast<int>(std::clamp(place, 0.0, size - 1.0));
    const int period = wrap == Wrap::Mirror ? 2 * size : size;
    const auto inPeriod = static_cast<int>(place - period * std::floor(place / period));
    return inPeriod < size ? inPeriod : period - 1 - inPeriod;
}

/// All the colours of the cells that a rectangle touches. Its corners are shares of the image, from the top left.
ColorRange rangeIn(const Level& level, Vec2 low, Vec2 high, const Sampler& sampler) {
    const double left = std::floor(low.x * level.width);
    const double top = std::floor(low.y * level.height);
    const auto columns = static_cast<int>(std::ceil(high.x * level.width - left));
    const auto rows = static_cast<int>(std::ceil(high.y * level.height - top));
    ColorRange range{white, black};  // empty
    for (int row = 0; row < rows; ++row) {
        const int y = wrapped(top + row, level.height, sampler.wrap[1]);
        for (int column = 0; column < columns; ++column)
            range = joined(range, cellAt(level, wrapped(left + column, level.width, sampler.wrap[0]), y));
    }
    return range;
}

Level halved(const Level& fine) {
    Level half{(fine.width + 1) / 2, (fine.height + 1) / 2, {}};
    const Vec2 cell{1.0 / half.width, 1.0 / half.height};
    for (int y = 0; y < half.height; ++y)
        for (int x = 0; x < half.width; ++x) {
            const Vec2 corner{x * cell.x, y * cell.y};
            half.values.push_back(rangeIn(fine, corner, corner + cell, {}));
        }
    return half;
}

}  // namespace

Texture::Texture(const Image& image) {
    Level texels{image.width, image.height, {}};
    for (const Pixel pixel : image.pixels) texels.values.emplace_back(toColor(pixel));
    levels_.push_back(std::move(texels));
    while (levels_.back().values.size() > 1) levels_.push_back(halved(levels_.back()));
}

ColorRange Texture::around(Vec2 uv, Vec2 pixelSize, const Sampler& sampler) const {
    const Level& texels = levels_.front();
    const double texelsInPixel = std::max(pixelSize.x * texels.width, pixelSize.y * texels.height);
    // A mipmap's texel may be twice as wide as the pixel, and linear filtering reaches one and a half such texels.
    const double reach = std::max(0.5, 3 * texelsInPixel);
    if (!(reach < std::max(texels.width, texels.height))) return levels_.back().values.front();

    const auto level = static_cast<std::size_t>(std::max(0.0, std::log2(reach)));
    const Vec2 center{uv.x, 1 - uv.y};
    const Vec2 halfSize{reach / texels.width, reach / texels.height};
    return rangeIn(levels_[level], center - halfSize, center + halfSize, sampler);
}

}  // namespace mirrorlab::judge
