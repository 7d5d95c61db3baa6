// A surface's own colour: its light, shadows, texture and highlight.
#pragma once

#include <map>

#include "scene/settings.hpp"
#include "tests/judge/light_paths.hpp"
#include "tests/judge/texture.hpp"

namespace mirrorlab::judge {

/// A place at which the light is worked out.
struct LitPlace {
    Point3 point;
    Vec3 normal;
    Color color = black;
    float weight = 0;     // its share of the pixel
    Color light = black;  // the sums over the lights so far
    Color highlight = black;
};

class Shader {
public:
    /// At a depth of 1, a pixel is `pixelWidth` wide.
    Shader(const Scene& scene, const Settings& settings, const Geometry& geometry, double pixelWidth);

    ColorRange colorOf(const Hit& hit, const Sight& sight) const;

private:
    void addLight(std::array<LitPlace, 3>& places, const LightPath& path, const Hit& hit, Point3 eye) const;
    ColorRange textureAt(const Hit& hit) const;

    const Scene& scene_;
    const Settings& settings_;
    const Geometry& geometry_;
    double pixelWidth_;
    std::vector<LightPath> paths_;
    std::map<const Image*, Texture> textures_;
};

}  // namespace mirrorlab::judge
