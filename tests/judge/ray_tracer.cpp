#include "tests/judge/ray_tracer.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>

#include "tests/judge/shading.hpp"

namespace mirrorlab::judge {
namespace {

bool canJudge(const Material& material) {
    const bool isApproximate = material.curvedReflectivity > 0 || material.blur > 0 || material.ripple > 0;
    const bool hasOtherMaps = material.chrome > 0 || material.normalMap || material.emissionMap;
    return !isApproximate && !hasOtherMaps && material.alpha != Alpha::Blend;
}

class RayTracer {
public:
    RayTracer(const Scene& scene, const Settings& settings, double pixelWidth)
        : scene_(scene),
          settings_(settings),
          pixelWidth_(pixelWidth),
          geometry_(scene),
          shader_(scene, settings, geometry_, pixelWidth) {
        if (scene.sky) sky_.emplace(*scene.sky->panorama);
    }

    ColorRange colorAlong(const Sight& sight) const {
        std::vector<Hit> hits = geometry_.hitsAlong(sight);
        const bool seesOut = hits.empty() || hits.back().material->opacity < 1;
        ColorRange color = seesOut ? backgroundAlong(sight) : black;
        std::reverse(hits.begin(), hits.end());  // from far to near
        for (std::size_t i = 0; i < hits.size(); ++i) {
            const Hit& hit = hits[i];
            color = seenThrough(hit, sight, color);
            // "(1 - r) * surface + r * reflection"
            if (reflects(hit, sight))
                color = blend(color, reflectionAt(hit, sight, std::span(hits).subspan(i + 1)), reflectivityAt(hit));
        }
        return color;
    }

private:
    /// "o * its own colour + (1 - o) * what is behind"
    ColorRange seenThrough(const Hit& hit, const Sight& sight, ColorRange behind) const {
        return blend(behind, fogged(shader_.colorOf(hit, sight), hit.depth), hit.material->opacity);
    }

    /// The ray leaves a mirror through the same glass that lies on it, and so meets that from the other side.
    ColorRange reflectionAt(const Hit& mirror, const Sight& sight, std::span<const Hit> nearerHits) const {
        const Sight onwards = reflected(mirror, sight);
        ColorRange color = colorAlong(onwards);
        for (Hit glass : nearerHits) {
            const bool isOnThisSide = !glass.isFront || scene_.objects[glass.triangle->object].mesh->flat;
            if (!coincide(glass, mirror) || !isOnThisSide) continue;
            glass.isFront = !glass.isFront;
            color = seenThrough(glass, onwards, color);
        }
        return color;
    }

    bool reflects(const Hit& hit, const Sight& sight) const {
        return hit.isReflectingSide() && settings_.reflections && sight.bounces < settings_.bounces;
    }

    static Sight reflected(const Hit& hit, const Sight& sight) {
        const Vec3 normal = hit.facing();
        const Vec3 direction = sight.ray.direction - normal * (2 * dot(sight.ray.direction, normal));
        return {{hit.justAbove(), direction}, hit.depth, sight.bounces + 1};
    }

    /// With `fresnel`, "r + (1 - r) * (1 - cos)^5".
    static double reflectivityAt(const Hit& hit) {
        const double r = hit.material->reflectivity;
        return hit.material->fresnel ? r + (1 - r) * std::pow(1 - hit.cosine, 5) : r;
    }

    /// "A surface keeps exp(-density * depth) of its colour."
    ColorRange fogged(ColorRange color, double depth) const {
        if (!scene_.fog || !settings_.fog) return color;
        return blend(scene_.fog->color, color, std::exp(-scene_.fog->density * depth));
    }

    /// The sky is a panorama of 360 by 180 degrees, with -z in its middle.
    ColorRange backgroundAlong(const Sight& sight) const {
        if (!sky_) return scene_.background;
        const Vec3 ahead = normalized(sight.ray.direction);
        const Vec2 uv{0.5 + std::atan2(ahead.x, -ahead.z) / (2 * pi), 0.5 + std::asin(ahead.y) / pi};
        const Vec2 pixelSize{pixelWidth_ / (2 * pi), pixelWidth_ / pi};
        return sky_->around(uv, pixelSize, {.wrap = {Wrap::Repeat, Wrap::Clamp}});
    }

    const Scene& scene_;
    const Settings& settings_;
    double pixelWidth_;
    Geometry geometry_;
    Shader shader_;
    std::optional<Texture> sky_;
};

}  // namespace

Image RightPicture::nearestTo(const Image& drawn) const {
    Image nearest = drawn;
    for (std::size_t i = 0; i < nearest.pixels.size(); ++i)
        for (const auto channel : {&Pixel::r, &Pixel::g, &Pixel::b}) {
            std::uint8_t& value = nearest.pixels[i].*channel;
            value = std::clamp(value, low.pixels.at(i).*channel, high.pixels.at(i).*channel);
        }
    return nearest;
}

RightPicture trace(const Scene& scene, const Settings& settings, int width, int height) {
    for (ObjectId id = 0; id < scene.objects.size(); ++id)
        if (scene.objects[id].mesh && !canJudge(*scene.objects[id].material))
            throw std::invalid_argument("the judge cannot judge the material of '" + scene.objects[id].name + "'");

    const double pixelWidth = 2 * std::tan(Radians(scene.camera.fov).value / 2) / height;
    const RayTracer tracer(scene, settings, pixelWidth);
    const Matrix viewToWorld = scene.camera.viewToWorld();
    RightPicture picture{Image(width, height), Image(width, height)};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) {
            const Vec3 direction{(x + 0.5 - width / 2.0) * pixelWidth, (height / 2.0 - y - 0.5) * pixelWidth, -1};
            const ColorRange color = tracer.colorAlong({Ray{origin, direction} * viewToWorld});
            picture.low.at(x, y) = toPixel(color.low);
            picture.high.at(x, y) = toPixel(color.high);
        }
    return picture;
}

}  // namespace mirrorlab::judge
