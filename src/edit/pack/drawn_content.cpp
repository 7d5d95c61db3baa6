#include "edit/pack/drawn_content.hpp"

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <tuple>
#include <utility>

namespace mirrorlab {
namespace {

std::shared_ptr<const Image> environmentShownIn(const Scene& scene) {
    for (ObjectId id = 0; id < scene.objects.size(); ++id)
        if (scene.objects[id].mesh && scene.objects[id].material->chrome > 0) return scene.environment;
    return nullptr;
}

std::shared_ptr<const Image> panoramaOf(const Scene& scene) { return scene.sky ? scene.sky->panorama : nullptr; }

/// Each bit of the result depends on every bit of the number.
std::uint64_t scrambled(std::uint64_t number) {
    const std::uint64_t product = (number ^ number >> 32U) * 0x9E37'79B9'7F4A'7C15U;
    return product ^ product >> 29U;
}

std::uint64_t hashOfVertex(const Vertex& vertex, bool withUvs) {
    const Float2 uv = withUvs ? vertex.uv : Float2{};
    std::uint64_t hash = 1;
    for (const float value :
         {vertex.position[0], vertex.position[1], vertex.position[2], vertex.normal[0], vertex.normal[1],
          vertex.normal[2], uv[0], uv[1], vertex.color.r, vertex.color.g, vertex.color.b, vertex.alpha})
        hash = scrambled(hash + std::bit_cast<std::uint32_t>(value));
    return hash;
}

/// It is made of sums, so the order of the triangles and of their corners does not matter.
std::uint64_t hashOfMesh(const Mesh& mesh, bool withUvs) {
    const std::span<const Index> indices = mesh.indicesIn(mesh.levels.front().range);
    std::uint64_t hash = 0;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        std::uint64_t triangle = 0;
        for (const Index corner : indices.subspan(first, 3)) triangle += hashOfVertex(mesh.vertices[corner], withUvs);
        hash += scrambled(triangle);
    }
    return hash;
}

Material withoutImages(Material material) {
    if (!material.texture && !material.vertexAlpha) material.alpha = Alpha::Ignore;
    material.texture = nullptr;
    material.normalMap = nullptr;
    material.emissionMap = nullptr;
    return material;
}

/// Many objects share a mesh or an image, so each pair is compared only once.
class ContentComparison {
public:
    bool areSame(const Object& a, const Object& b) {
        if (a.parent != b.parent || a.objectToParent(0) != b.objectToParent(0)) return false;
        if (!a.mesh || !b.mesh) return a.mesh == b.mesh;
        const bool showsUvs = a.material->texture || a.material->normalMap || a.material->emissionMap;
        return a.meshToObject.elements == b.meshToObject.elements && areSame(*a.material, *b.material) &&
               areSame(*a.mesh, *b.mesh, showsUvs);
    }

    bool areSame(const std::shared_ptr<const Image>& a, const std::shared_ptr<const Image>& b) {
        if (!a || !b) return a == b;
        if (sameImages_.contains({a.get(), b.get()})) return true;
        if (a->width != b->width || a->pixels != b->pixels) return false;
        sameImages_.emplace(a.get(), b.get());
        return true;
    }

private:
    bool areSame(const Material& a, const Material& b) {
        return withoutImages(a) == withoutImages(b) && areSame(a.texture, b.texture) &&
               areSame(a.normalMap, b.normalMap) && areSame(a.emissionMap, b.emissionMap);
    }

    bool areSame(const Mesh& a, const Mesh& b, bool withUvs) {
        if (sameMeshes_.contains({&a, &b, withUvs})) return true;
        if (hashOfMesh(a, withUvs) != hashOfMesh(b, withUvs)) return false;
        sameMeshes_.emplace(&a, &b, withUvs);
        return true;
    }

    std::set<std::pair<const Image*, const Image*>> sameImages_;
    std::set<std::tuple<const Mesh*, const Mesh*, bool>> sameMeshes_;
};

}  // namespace

std::set<std::shared_ptr<const Image>> imagesDrawnIn(const Scene& scene) {
    std::set<std::shared_ptr<const Image>> images{panoramaOf(scene), environmentShownIn(scene)};
    for (ObjectId id = 0; id < scene.objects.size(); ++id) {
        if (!scene.objects[id].mesh) continue;
        const Material& material = *scene.objects[id].material;
        images.insert({material.texture, material.normalMap, material.emissionMap});
    }
    images.erase(nullptr);
    return images;
}

bool haveSameContent(const Scene& first, const Scene& second) {
    if (first.objects.size() != second.objects.size()) return false;
    ContentComparison comparison;
    for (ObjectId id = 0; id < first.objects.size(); ++id)
        if (!comparison.areSame(first.objects[id], second.objects[id])) return false;
    return comparison.areSame(panoramaOf(first), panoramaOf(second)) &&
           comparison.areSame(environmentShownIn(first), environmentShownIn(second));
}

}  // namespace mirrorlab
