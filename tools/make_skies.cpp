// Panoramas. The azimuth is in degrees from -z towards +x, and the height in degrees above the horizon.
#include "io/image/image_file.hpp"
#include "tools/painting.hpp"

namespace mirrorlab {
namespace {

struct Stop {
    float height;
    Color color;
};

Color gradient(std::initializer_list<Stop> stops, float height) {
    Stop below = *stops.begin();
    for (const Stop& above : stops) {
        if (above.height > height)
            return mix(below.color, above.color, (height - below.height) / (above.height - below.height));
        below = above;
    }
    return below.color;
}

/// Noise of several sizes, with so many of the largest to one turn.
float roughness(float azimuth, float across, int waves) {
    float sum = 0, weight = 0.5F;
    for (int scale = 1; scale <= 8; scale *= 2, weight /= 2)
        sum += weight * noise((azimuth / 360 + 0.5F) * static_cast<float>(waves * scale),
                              across * static_cast<float>(scale), waves * scale);
    return sum / 0.9375F;
}

/// 1 towards that azimuth, and nearly 0 at `width` degrees from it.
float glow(float azimuth, float towards, float width) {
    const float off = std::remainder(azimuth - towards, 360.F) / width;
    return std::exp(-2 * off * off);
}

/// Three ranges, the far ones paler.
Color withHills(Color sky, float azimuth, float height, Color haze, Color rock) {
    for (const float range : {0.F, 1.F, 2.F}) {
        const float crest = (4.6F - 1.4F * range) * (1.5F * roughness(azimuth, 3.3F + 2 * range, 16) - 0.3F);
        sky = mix(sky, mix(haze, rock, 0.4F + 0.22F * range), ease((crest - height) / 0.3F + 0.5F));
    }
    return sky;
}

Color dusk(float azimuth, float height) {
    const Color west = gradient({{0, {1, 0.84F, 0.48F}},
                                 {4, {1, 0.7F, 0.4F}},
                                 {8, {0.9F, 0.52F, 0.44F}},
                                 {14, {0.46F, 0.36F, 0.55F}},
                                 {26, {0.18F, 0.23F, 0.46F}},
                                 {90, {0.06F, 0.1F, 0.27F}}},
                                height);
    const Color east = gradient({{0, {0.62F, 0.45F, 0.55F}},
                                 {6, {0.6F, 0.42F, 0.56F}},
                                 {15, {0.28F, 0.3F, 0.53F}},
                                 {32, {0.12F, 0.18F, 0.4F}},
                                 {90, {0.06F, 0.1F, 0.27F}}},
                                height);
    const float sunward = glow(azimuth, -62, 75);
    const float cloud = ease((roughness(azimuth, 9 * std::log(1 + height / 6), 14) - 0.53F) / 0.2F) *
                        ease((height - 3) / 4) * ease((45 - height) / 25);
    const Color lit =
        mix({0.68F, 0.47F, 0.6F}, mix({1, 0.8F, 0.55F}, {0.95F, 0.5F, 0.48F}, ease(height / 18)), sunward);
    const Color sky = mix(mix(east, west, sunward), lit, 0.75F * cloud);
    return withHills(sky, azimuth, height, mix({0.5F, 0.4F, 0.56F}, {0.9F, 0.55F, 0.45F}, sunward),
                     {0.1F, 0.11F, 0.26F});
}

Color night(float azimuth, float height) {
    Color sky = gradient({{0, {0.15F, 0.25F, 0.38F}},
                          {10, {0.07F, 0.13F, 0.27F}},
                          {40, {0.03F, 0.05F, 0.14F}},
                          {90, {0.02F, 0.03F, 0.09F}}},
                         height);
    const float x = azimuth / 2.5F, y = height / 2.5F;
    const float offStar = 2.5F * std::hypot(fraction(x) - 0.2F - 0.6F * scatter(cell(x), cell(y)),
                                            fraction(y) - 0.2F - 0.6F * scatter(cell(y), cell(x)));
    sky = mix(sky, {0.9F, 0.93F, 1},
              ease(1 - offStar / 0.2F) * std::pow(scatter(cell(x) + 999, cell(y)), 4.F) * ease((70 - height) / 20));
    const float offMoon = std::hypot(azimuth + 16, height - 9.5F);
    sky = mix(sky, {0.55F, 0.68F, 0.85F}, 0.7F * std::exp(-offMoon / 4));
    sky = mix(sky, {1, 0.98F, 0.9F}, ease((1.4F - offMoon) / 0.3F));
    return withHills(sky, azimuth, height, {0.14F, 0.23F, 0.36F}, {0.01F, 0.03F, 0.07F});
}

/// Below the horizon it is mirrored and darker, as a lake would show it.
void paintSky(const fs::path& file, Color (*colorAt)(float, float)) {
    const auto painter = [&](float u, float v) {
        return toPixel(colorAt(360 * u - 180, std::abs(180 * v - 90)) * (v < 0.5F ? 0.7F : 1));
    };
    writeFile(file, encodePng(painted(1024, painter, 2)));
}

}  // namespace

void makeSkies(const fs::path& folder) {
    paintSky(folder / "dusk.png", dusk);
    paintSky(folder / "night.png", night);
}

}  // namespace mirrorlab
