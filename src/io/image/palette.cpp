#include "io/image/palette.hpp"

#include <algorithm>

#include "mirrorlab/vector.hpp"

namespace mirrorlab {
namespace {

// A search of the palette for every pixel would be slow. So the RGB cube is cut into cells of two levels a side, and
// each cell remembers its answer.
constexpr std::size_t cellsASide = 128;
constexpr std::size_t cellCount = cellsASide * cellsASide * cellsASide;

std::size_t cellOf(Pixel p) { return (p.r / 2U * cellsASide + p.g / 2U) * cellsASide + p.b / 2U; }

/// Similar colours, for which their mean will stand in the palette.
struct Group {
    explicit Group(std::span<Vec3> colors) : members(colors) {
        Vec3 spread;
        for (const Vec3 color : members) mean += color;
        mean = mean / static_cast<double>(members.size());
        for (const Vec3 color : members)
            for (std::size_t i = 0; i < 3; ++i) spread[i] += (color[i] - mean[i]) * (color[i] - mean[i]);
        if (spread.x > std::max(spread.y, spread.z))
            axis = 0;
        else if (spread.y > spread.z)
            axis = 1;
        else
            axis = 2;
        error = spread[axis];
    }

    std::span<Vec3> members;
    Vec3 mean;
    std::size_t axis = 0;  // the channel in which the members differ most
    double error = 0;      // the sum of their squared distances from the mean, in that channel
};

}  // namespace

Palette::Palette(std::span<const Pixel> pixels, std::size_t mostColors) : nearest_(cellCount, -1) {
    constexpr std::size_t mostSamples = 30'000;
    std::vector<Vec3> samples;
    // An even stride could land on the same few columns in every row, so it is made odd.
    const std::size_t stride = (pixels.size() / mostSamples) | 1U;
    for (std::size_t i = 0; i < pixels.size(); i += stride)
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
        // The distance and the index are packed into one number, so that one quick minimum finds both.
        int least = 1 << 30;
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
