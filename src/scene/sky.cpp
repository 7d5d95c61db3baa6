#include "scene/sky.hpp"

#include <cmath>
#include <utility>

#include "scene/shapes.hpp"

namespace mirrorlab {

Sky gradientSky(Color zenith, Color horizon, Color ground) {
    const auto colorAt = [&](double y) {
        return mix(horizon, y > 0 ? zenith : ground, static_cast<float>(std::abs(y)));
    };
    Mesh dome = unitSphere();
    for (Vertex& vertex : dome.vertices) vertex.color = colorAt(vertex.normal[1]);

    const auto panorama = std::make_shared<Image>(256, 256);
    for (int y = 0; y < panorama->height; ++y) {
        const double angleFromZenith = pi * (y + 0.5) / panorama->height;
        const Pixel pixel = toPixel(colorAt(std::cos(angleFromZenith)));
        for (int x = 0; x < panorama->width; ++x) panorama->at(x, y) = pixel;
    }
    return {finishMesh(std::move(dome)), {.color = white, .unlit = true, .vertexColors = true}, panorama};
}

Sky panoramaSky(const std::shared_ptr<const Image>& panorama) {
    Mesh dome = unitSphere();
    // The sphere is seen from inside, where its texture would be mirrored. So u runs the other way.
    for (Vertex& vertex : dome.vertices) vertex.uv[0] = 0.5F - vertex.uv[0];
    const Sampler sampler{.wrap = {Wrap::Repeat, Wrap::Clamp}, .anisotropy = 1};
    return {finishMesh(std::move(dome)),
            {.color = white, .unlit = true, .texture = panorama, .sampler = sampler},
            panorama};
}

}  // namespace mirrorlab
