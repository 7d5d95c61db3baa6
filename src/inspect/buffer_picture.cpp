#include "inspect/buffer_picture.hpp"

#include "text/text.hpp"

namespace mirrorlab {
namespace {

constexpr Color farthestColor{0.2F, 0.2F, 0.2F};

Color withLitBit(Color color) { return mix(color, white, 0.6F); }

double nearDistanceOf(const Matrix& projection) { return projection.elements[14] / (projection.elements[10] - 1); }

}  // namespace

Color levelColor(unsigned level) {
    if (level == 0) return black;
    // Turning the hue by the golden angle keeps neighbouring levels far apart.
    const double hue = 3.7 + level * 2 * pi / (std::numbers::phi * std::numbers::phi);
    const auto channel = [&](double phase) {
        return static_cast<float>(0.52 + 0.42 * std::cos(hue + phase * 2 * pi / 3));
    };
    return {channel(0), channel(2), channel(1)};
}

BufferPicture stencilPicture(const Samples<std::uint8_t>& stencil, const StencilLayout& layout) {
    std::array<Pixel, 256> palette;
    for (unsigned value = 0; value < palette.size(); ++value) {
        const Color color = (value & layout.maskBit) != 0 ? maskedColor : levelColor(value & layout.levelBits);
        palette[value] = toPixel((value & layout.litBit) != 0 ? withLitBit(color) : color);
    }

    BufferPicture picture{Image(stencil.width, stencil.height), {}};
    std::bitset<256> levels;
    unsigned bitsSeen = 0;
    for (std::size_t i = 0; i < stencil.values.size(); ++i) {
        picture.image.pixels[i] = palette[stencil.values[i]];
        levels.set(stencil.values[i] & layout.levelBits);
        bitsSeen |= stencil.values[i];
    }
    for (unsigned level = 0; level <= layout.levelBits; ++level)
        if (levels[level]) picture.legend.push_back({levelColor(level), fmt::format("level {}", level)});
    if ((bitsSeen & layout.maskBit) != 0) picture.legend.push_back({maskedColor, "masked out"});
    if ((bitsSeen & layout.litBit) != 0) picture.legend.push_back({withLitBit(black), "paler: has had this light"});
    return picture;
}

FramePlan withOneDepthRange(FramePlan plan) {
    if (!plan.frame.settings.stencil) return plan;  // the planner has seen to it
    double nearest = infinity;
    double farthest = 0;
    for (const View& view : plan.views) {
        nearest = std::min(nearest, nearDistanceOf(view.projection));
        farthest = std::max(farthest, view.farDistance);
    }
    for (View& view : plan.views) {
        view.projection = perspective(plan.frame.camera.fov, plan.frame.viewport.aspect(), nearest, farthest);
        view.farDistance = farthest;
    }
    return plan;
}

BufferPicture depthPicture(const Samples<float>& depth) {
    float nearest = 1, farthest = 0;
    for (const float value : depth.values)
        if (value < 1) {
            nearest = std::min(nearest, value);
            farthest = std::max(farthest, value);
        }

    BufferPicture picture{Image(depth.width, depth.height),
                          {{white, "near"}, {farthestColor, "far"}, {black, "far plane"}}};
    for (std::size_t i = 0; i < depth.values.size(); ++i) {
        if (depth.values[i] >= 1) continue;
        const float share = farthest > nearest ? (depth.values[i] - nearest) / (farthest - nearest) : 0;
        picture.image.pixels[i] =
            toPixel(mix(white, farthestColor, share * share));  // depths crowd towards the far end
    }
    return picture;
}

BufferPicture shadowMapPicture(const Samples<float>& map) {
    return {depthPicture(map).image, {{white, "near the light"}, {farthestColor, "far from it"}, {black, "no caster"}}};
}

BufferPicture framed(BufferPicture picture, int width, int height) {
    const Image& image = picture.image;
    const double fit = std::min(static_cast<double>(width) / image.width, static_cast<double>(height) / image.height);
    const Image fitted = resized(image, std::max(1, static_cast<int>(fit * image.width)),
                                 std::max(1, static_cast<int>(fit * image.height)));
    picture.image = Image(width, height);
    std::fill(picture.image.pixels.begin(), picture.image.pixels.end(), toPixel({0.1F, 0.12F, 0.2F}));
    for (int y = 0; y < fitted.height; ++y)
        for (int x = 0; x < fitted.width; ++x)
            picture.image.at((width - fitted.width) / 2 + x, (height - fitted.height) / 2 + y) = fitted.at(x, y);
    return picture;
}

}  // namespace mirrorlab
