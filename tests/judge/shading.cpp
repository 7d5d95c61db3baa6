#include "tests/judge/shading.hpp"

#include <cmath>

namespace mirrorlab::judge {
namespace {

Shading shadingFor(const Material& material, const Settings& settings) {
    if (settings.shading == ShadingMode::Flat) return Shading::Flat;
    if (settings.shading == ShadingMode::Gouraud) return Shading::Gouraud;
    if (settings.shading == ShadingMode::Phong) return Shading::Phong;
    return material.shading;
}

/// Phong shading lights the point itself, Gouraud shading the triangle's corners, and flat shading its last corner.
std::array<LitPlace, 3> placesToLight(const Hit& hit, Shading shading) {
    const Triangle& triangle = *hit.triangle;
    std::array<LitPlace, 3> corners;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 normal = hit.isFront ? triangle.normals[i] : -triangle.normals[i];
        const Color color = hit.material->vertexColors ? triangle.vertices[i]->color : hit.material->color;
        corners[i] = {triangle.corners[i], normal, color, static_cast<float>(hit.weights[i])};
    }
    if (shading == Shading::Gouraud) return corners;
    if (shading == Shading::Flat) return {LitPlace{corners[2].point, corners[2].normal, corners[2].color, 1}};

    LitPlace between{hit.point, {}, black, 1};
    for (const LitPlace& corner : corners) {
        between.normal += corner.normal * corner.weight;
        between.color = between.color + corner.color * corner.weight;
    }
    between.normal = normalized(between.normal);
    return {between};
}

/// The share of a light's colour that arrives at a point, if nothing is in the way.
double strengthOf(const Light& light, Point3 point) {
    if (!light.source.isPoint()) return 1;
    const Vec3 way = point - light.source.point();
    const double fade = 1 / (1 + dot(way, way) / (light.falloff * light.falloff));
    if (!light.spot) return fade;
    const double cosine = dot(normalized(way), light.spot->axis);
    if (cosine < std::cos(Radians(light.spot->halfAngle).value)) return 0;
    return fade * std::pow(cosine, light.spot->focus);
}

/// The shares of one light's colour that a place sends to the eye.
struct Shares {
    float diffuse = 0;
    float highlight = 0;
};

Shares sharesOf(const Light& light, const LitPlace& place, const Material& material, Point3 eye) {
    if (place.weight == 0) return {};
    const Vec3 toLight = normalized(light.source.seenFrom(place.point));
    const double cosine = dot(place.normal, toLight);
    if (cosine <= 0) return {};
    const double strength = strengthOf(light, place.point);
    if (material.specular == black) return {toShare(strength * cosine), 0};

    // The Blinn-Phong highlight, which is OpenGL's.
    const Vec3 halfway = normalized(toLight + normalized(eye - place.point));
    const double alignment = std::max(0.0, dot(place.normal, halfway));
    return {toShare(strength * cosine), toShare(strength * std::pow(alignment, material.shininess))};
}

}  // namespace

Shader::Shader(const Scene& scene, const Settings& settings, const Geometry& geometry, double pixelWidth)
    : scene_(scene),
      settings_(settings),
      geometry_(geometry),
      pixelWidth_(pixelWidth),
      paths_(lightPathsOf(scene, settings)) {
    for (ObjectId id = 0; id < scene.objects.size(); ++id) {
        const Object& object = scene.objects[id];
        if (object.mesh && object.material->texture)
            textures_.try_emplace(object.material->texture.get(), *object.material->texture);
    }
}

ColorRange Shader::colorOf(const Hit& hit, const Sight& sight) const {
    std::array<LitPlace, 3> places = placesToLight(hit, shadingFor(*hit.material, settings_));
    for (LitPlace& place : places) place.light = hit.material->unlit ? white : scene_.ambient;
    for (const LightPath& path : paths_) addLight(places, path, hit, sight.eye());

    // "color * (ambient + sum of light * cosine)". A texture multiplies that, but not the highlight or the emission.
    ColorRange diffuse;
    ColorRange highlight;
    for (const LitPlace& place : places) {
        diffuse = diffuse + perhapsClamped(place.color * place.light) * (white * place.weight);
        highlight = highlight + perhapsClamped(hit.material->specular * place.highlight) * (white * place.weight);
    }
    return perhapsClamped(diffuse * textureAt(hit) + highlight + hit.material->emission);
}

void Shader::addLight(std::array<LitPlace, 3>& places, const LightPath& path, const Hit& hit, Point3 eye) const {
    const Light& light = path.image;
    if (hit.material->unlit) return;
    std::array<Shares, 3> shares;
    for (std::size_t i = 0; i < 3; ++i) shares[i] = sharesOf(light, places[i], *hit.material, eye);
    if (shares[0].diffuse + shares[1].diffuse + shares[2].diffuse == 0) return;
    if (!arrives(path, hit, geometry_, settings_.shadows)) return;
    for (std::size_t i = 0; i < 3; ++i) {
        places[i].light = places[i].light + light.color * shares[i].diffuse;
        places[i].highlight = places[i].highlight + light.color * shares[i].highlight;
    }
}

ColorRange Shader::textureAt(const Hit& hit) const {
    const Material& material = *hit.material;
    if (!material.texture || !settings_.textures) return white;

    const Triangle& triangle = *hit.triangle;
    const auto& corners = triangle.corners;
    const double twiceTheArea = length(cross(corners[1] - corners[0], corners[2] - corners[0]));
    Vec2 uv;
    Vec3 slopeOfU;
    Vec3 slopeOfV;
    for (std::size_t i = 0; i < 3; ++i) {
        const Float2& own = triangle.vertices[i]->uv;
        const Vec2 tiled{own[0] * material.tiling[0], own[1] * material.tiling[1]};
        uv = uv + tiled * hit.weights[i];
        // A corner's weight grows at right angles to the opposite edge.
        const Vec3 slopeOfWeight = cross(triangle.facing, corners[(i + 2) % 3] - corners[(i + 1) % 3]) / twiceTheArea;
        slopeOfU += slopeOfWeight * tiled.x;
        slopeOfV += slopeOfWeight * tiled.y;
    }

    // A pixel covers more of a surface that is far away, or seen at a slant.
    const double footprint = pixelWidth_ * hit.depth / hit.cosine;
    const Vec2 pixelSize = Vec2{length(slopeOfU), length(slopeOfV)} * footprint;
    return textures_.at(material.texture.get()).around(uv, pixelSize, material.sampler);
}

}  // namespace mirrorlab::judge
