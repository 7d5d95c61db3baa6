#include "gl/cut_lighting.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

struct LitCorner {
    Color color;
    Color highlight;
};

Color cutToWhite(Color color) { return toColor(color.r, color.g, color.b); }

/// The lighting equation of fixed function. shaders/lighting.glsl has the same.
LitCorner litCorner(Point3 point, Vec3 normal, Color color, const Material& material, std::span<const Light> lights,
                    Color ambient, Point3 eye) {
    Color diffuse = ambient;
    Color highlight = black;
    for (const Light& light : lights) {
        const Vec3 toLight = normalized(light.source.seenFrom(point));
        const double cosine = dot(normal, toLight);
        if (cosine <= 0) continue;
        const double strength = light.strengthAt(point);
        diffuse = diffuse + light.color * toShare(strength * cosine);

        const Vec3 halfway = normalized(toLight + normalized(eye - point));
        const double alignment = std::max(0.0, dot(normal, halfway));
        highlight = highlight + light.color * toShare(strength * std::pow(alignment, material.shininess));
    }
    return {cutToWhite(color * diffuse), cutToWhite(material.specular * highlight)};
}

}  // namespace

VertexLight lightBeforeCutting(const Draw& draw, std::span<const Light> lights, Color ambient, Point3 eye,
                               bool lightsBothSides) {
    const Material& material = draw.material;
    const Mesh& whole = *draw.uncut->mesh;
    const Matrix& toWorld = draw.uncut->meshToWorld;
    const Point3 eyeInMesh = eye * inverse(toWorld);

    std::map<std::pair<Index, bool>, LitCorner> known;  // a vertex belongs to several triangles
    const auto lightAt = [&](Index index, bool isBack) {
        const auto [entry, isNew] = known.try_emplace({index, isBack});
        if (!isNew) return entry->second;
        const Vertex& vertex = whole.vertices[index];
        const Vec3 normal = (Normal{toVector(vertex.normal)} * toWorld).direction;
        const Color color = material.vertexColors ? vertex.color : material.color;
        entry->second = litCorner(whole.position(index) * toWorld, isBack ? -normal : normal, color, material, lights,
                                  ambient, eye);
        return entry->second;
    };

    VertexLight result;
    for (std::size_t i = 0; i < draw.uncut->places.size(); ++i) {
        auto [triangle, weights] = draw.uncut->places[i];
        if (material.shading == Shading::Flat) weights = {0, 0, 1};  // GL takes the last corner's colour
        const std::array corners{whole.position(triangle[0]), whole.position(triangle[1]), whole.position(triangle[2])};
        const bool isBack = lightsBothSides && dot(areaVector(corners), eyeInMesh - corners[0]) < 0;

        LitCorner mixed;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const auto weight = static_cast<float>(weights[corner]);
            if (weight == 0) continue;
            const LitCorner lit = lightAt(triangle[corner], isBack);
            mixed.color = mixed.color + lit.color * weight;
            mixed.highlight = mixed.highlight + lit.highlight * weight;
        }
        const float alpha = material.vertexColors ? draw.mesh->vertices[i].alpha : 1;
        result.colors.push_back(rgba(mixed.color, alpha * material.opacity));
        result.highlights.push_back(rgba(mixed.highlight));
    }
    return result;
}

}  // namespace mirrorlab
