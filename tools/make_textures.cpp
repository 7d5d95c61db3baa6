#include <array>

#include <stb_image_write.h>

#include "mirrorlab/angle.hpp"
#include "mirrorlab/vector.hpp"
#include "tools/painting.hpp"

namespace mirrorlab {
namespace {

/// With its alpha, which `encodePng` leaves out.
void paint(const fs::path& file, int side, const Painter& painter) {
    if (stbi_write_png(file.string().c_str(), side, side, 4, painted(side, painter).pixels.data(), 4 * side) == 0)
        throw std::runtime_error("cannot write " + file.string());
}

Color plank(float along, float across, int number) {
    const float shift = 40 * scatter(number, 7);
    const float grain = noise(3 * along + shift, 70 * across + 5 * noise(4 * along + shift, 9 * across + 20));
    const Color wood =
        mix({0.68F, 0.44F, 0.22F}, {0.93F, 0.72F, 0.44F}, 0.15F + 0.5F * grain + 0.35F * scatter(number, 3));
    return wood * (0.95F + 0.08F * noise(20 * along, 200 * across));
}

/// Upright boards behind a nailed frame and a diagonal brace.
Pixel crate(float u, float v) {
    constexpr float rail = 0.13F, brace = 0.065F;
    const float inset = std::min(toEdge(u), toEdge(v)), offBrace = std::abs(u - v) * 0.7071F;
    const auto seam = [](float gap) { return 0.5F + 0.5F * ease(gap / 0.008F); };
    if (std::hypot(toEdge(u) - rail / 2, toEdge(v) - rail / 2) < 0.014F) return toPixel({0.25F, 0.24F, 0.25F});
    if (toEdge(v) < rail)
        return toPixel(plank(u, v, v < 0.5F ? 11 : 12) * seam(std::min(inset + 0.004F, rail - toEdge(v))));
    if (toEdge(u) < rail)
        return toPixel(plank(v, u, u < 0.5F ? 13 : 14) * seam(std::min(inset + 0.004F, rail - toEdge(u))));
    if (offBrace < brace) return toPixel(plank(u + v, 1 + (u - v) * 0.7F, 15) * seam(brace - offBrace));
    const float board = (u - rail) / (1 - 2 * rail) * 5;
    const float shade = 0.52F + 0.26F * ease(std::min(inset - rail, offBrace - brace) / 0.04F);
    return toPixel(plank(v, u, cell(board)) * (shade * seam(toEdge(fraction(board)) / 7)));
}

struct BrickPoint {
    float height, tone;
};

/// Six courses of three bricks, which tile.
BrickPoint brickAt(float u, float v) {
    const int course = cell(fraction(v) * 6);
    const float along = fraction(u) * 3 + 0.5F * static_cast<float>(course % 2);
    const float inset = std::min(toEdge(fraction(along)) / 3, toEdge(fraction(v * 6)) / 6);
    const float roughness = 0.22F * noise(24 * u, 24 * v, 24) + 0.08F * noise(64 * u, 64 * v, 64);
    return {ease((inset - 0.005F) / 0.022F) * (0.75F + roughness), scatter(cell(along) % 3, course)};
}

Pixel brick(float u, float v) {
    const auto [height, tone] = brickAt(u, v);
    return toPixel(mix({0.72F, 0.68F, 0.62F}, mix({0.66F, 0.3F, 0.22F}, {0.86F, 0.5F, 0.34F}, tone), ease(height * 5)));
}

Pixel brickNormal(float u, float v) {
    constexpr float step = 1.F / 256, depth = 0.02F;
    const auto slope = [&](float du, float dv) {
        return (brickAt(u + du, v + dv).height - brickAt(u - du, v - dv).height) * depth / (2 * step);
    };
    const Vec3 packed = (normalized({-slope(step, 0), -slope(0, step), 1}) + Vec3{1, 1, 1}) / 2;
    return toPixel({static_cast<float>(packed.x), static_cast<float>(packed.y), static_cast<float>(packed.z)});
}

/// Rings that overlap, with holes between them.
Pixel lattice(float u, float v) {
    const float middle = std::abs(std::hypot(u - 0.5F, v - 0.5F) - 0.48F),
                corner = std::abs(std::hypot(toEdge(u), toEdge(v)) - 0.48F);
    Pixel pixel = toPixel({0.95F, 0.8F, 0.45F});
    pixel.a = toPixel(white * ease((0.052F - std::min(middle, corner)) / 0.012F)).r;
    return pixel;
}

/// Tinted panes between opaque leads.
Pixel stainedGlass(float u, float v) {
    constexpr std::array<Color, 4> tints{
        {{0.95F, 0.3F, 0.25F}, {1, 0.8F, 0.25F}, {0.25F, 0.75F, 0.55F}, {0.3F, 0.5F, 1}}};
    const float a = 2 * (u + v), b = 2 * (u - v) + 2;
    const float lead = 1 - ease((std::min(toEdge(fraction(a)), toEdge(fraction(b))) - 0.04F) / 0.03F);
    Pixel pixel =
        toPixel(mix(tints[static_cast<std::size_t>(cell(a) % 2 * 2 + cell(b) % 2)], {0.15F, 0.15F, 0.17F}, lead));
    pixel.a = toPixel(white * std::lerp(0.55F, 1.F, lead)).r;
    return pixel;
}

}  // namespace

void makeTextures(const fs::path& folder) {
    paint(folder / "crate.png", 256, crate);
    paint(folder / "bricks.png", 256, brick);
    paint(folder / "bricks-normal.png", 256, brickNormal);
    paint(folder / "lattice.png", 128, lattice);
    paint(folder / "stained-glass.png", 256, stainedGlass);
}

}  // namespace mirrorlab
