#include "io/image/palette.hpp"

#include <algorithm>

#include "math/vector.hpp"

namespace mirrorlab {
namespace {

constexpr std::size_t cellsASide = 128, cellCount = cellsASide * cellsASide * cellsASide;

std::size_t cellOf(Pixel p) { return (p.r / 2U * cellsASide + p.g / 2U) * cellsASide + p.b / 2U; }

struct Group {
    explicit Group(std::span<Vec3> colors) : members(colors) {
        Vec3 spread;
        for (const Vec3 color : members) mean += color;
        mean = mean / static_cast<double>(members.size());
        for (const Vec3 color : members)
            for (std::size_t i = 0; i < 3; ++i) spread[i] += (color[i] - mean[i]) * (color[i] - mean[i]);
        axis = spread.x > std::max(spread.y, spread.z) ? 0 : spread.y > spread.z ? 1 : 2;
        error = spread[axis];
    }

    std::span<Vec3> members;
    Vec3 mean;
    std::size_t axis = 0;  // along which it is widest
    double error = 0;
};

}  // namespace

Palette::Palette(std::span<const Pixel> pixels, std::size_t mostColors) : nearest_(cellCount, -1) {
    constexpr std::size_t mostSamples = 30'000;
    std::vector<Vec3> samples;
    for (std::size_t i = 0; i < pixels.size(); i += (pixels.size() / mostSamples) | 1U)
        samples.push_back(
            {static_cast<double>(pixels[i].r), static_cast<double>(pixels[i].g), static_cast<double>(pixels[i].b)});
    if (samples.empty()) samples.emplace_back();

    std::vector<Group> groups{Group(samples)};
    while (groups.size() < mostColors) {
        Group& worst = *std::max_element(groups.begin(), groups.end(),
                                         [](const Group& a, const Group& b) { return a.error < b.error; });
        if (worst.error < 1e-3) break;
        const std::span<Vec3> all = worst.members;
        const auto middle = std::partition(all.begin(), all.end(),
                                           [&](Vec3 color) { return color[worst.axis] < worst.mean[worst.axis]; });
        worst = Group({all.begin(), middle});
        groups.emplace_back(std::span(middle, all.end()));
    }
    const auto level = [](double value) { return static_cast<std::uint8_t>(std::lround(value)); };
    for (const Group& group : groups)
        colors_.push_back({level(group.mean.x), level(group.mean.y), level(group.mean.z)});
}

std::uint8_t Palette::nearestTo(Pixel pixel) {
    std::int16_t& known = nearest_[cellOf(pixel)];
    if (known < 0) {
        int least = 1 << 30;  // the distance, and then the place
        for (std::size_t i = 0; i < colors_.size(); ++i)
            least = std::min(least, squaredDistance(colors_[i], pixel) * 256 + static_cast<int>(i));
        known = static_cast<std::int16_t>(least % 256);
    }
    return static_cast<std::uint8_t>(known);
}

double Palette::errorOver(std::span<const Pixel> pixels) {
    double sum = 0;
    for (const Pixel pixel : pixels) sum += squaredDistance(pixel, colors_[nearestTo(pixel)]);
    return sum;
}

}  // namespace mirrorlab
