#include "io/model/gltf_primitive.hpp"

#include <algorithm>

namespace mirrorlab {
namespace {

// The modes of a primitive.
constexpr std::size_t triangles = 4;  // GL_TRIANGLES
constexpr std::size_t strip = 5;      // GL_TRIANGLE_STRIP
constexpr std::size_t fan = 6;        // GL_TRIANGLE_FAN

std::vector<Vertex> verticesOf(GltfAttributes& attributes, const GltfMaterial& look, const ModelSource& source,
                               Material& material) {
    const Accessor& positions = attributes.named["POSITION"];
    const Accessor* normals = attributes.find("NORMAL");
    const Accessor* colors = attributes.find("COLOR_0");
    const Accessor* uvs = attributes.find(fmt::format("TEXCOORD_{}", look.uvs.set));
    if (uvs == nullptr) source.dropTextures(material);
    material.vertexColors = colors != nullptr;

    std::vector<Vertex> vertices(positions.count);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        Vertex& vertex = vertices[i];
        vertex.position = toFloats(positions.vector(i));
        if (normals != nullptr) vertex.normal = toFloats(normals->vector(i));
        if (uvs != nullptr) {
            const Point3 uv = (origin + uvs->vector(i)) * look.uvs.transform;
            vertex.uv = {static_cast<float>(uv.x), static_cast<float>(1 - uv.y)};
        }
        if (colors == nullptr) continue;
        const Vec3 color = colors->vector(i);
        const Vec3 factor = look.linearColor;
        vertex.color = fromLinear({color.x * factor.x, color.y * factor.y, color.z * factor.z});
        if (colors->width == 4 && look.alphaMode != Alpha::Ignore) vertex.alpha = toShare(colors->at(i, 3));
        if (vertex.alpha < 1) material.vertexAlpha = true;
    }
    if (material.vertexAlpha) material.alpha = look.alphaMode;
    return vertices;
}

std::size_t modeOf(const Json& primitive) {
    return primitive.contains("mode") ? wholeNumber(primitive["mode"]) : triangles;
}

bool makesTriangles(std::size_t mode) { return mode == triangles || mode == strip || mode == fan; }

}  // namespace

std::size_t triangleCountOf(GltfFile& file, const Json& primitive) {
    const std::size_t mode = modeOf(primitive);
    if (!makesTriangles(mode)) return 0;
    const std::size_t corners = cornerCountOf(file, primitive);
    return mode == triangles ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
}

ModelData::Part readPrimitive(GltfFile& file, const Json& primitive, const GltfMaterial& material,
                              const GltfBending& bending) {
    ModelData::Part part{"", material.material, {}, {}, material.name};
    const std::size_t mode = modeOf(primitive);
    if (!makesTriangles(mode)) {
        file.source().warn("points and lines are left out");
        return part;
    }

    GltfAttributes attributes(file, primitive, material.uvs.set, !bending.joints.empty());
    const Json& targets = member(primitive, "targets");
    applyRestWeights(file, targets, bending, attributes);
    std::vector<Vertex> vertices = verticesOf(attributes, material, file.source(), part.material);
    std::optional<SkinBuilder> builder = bindVertices(file, targets, bending, attributes, vertices);

    const std::size_t count = attributes.indices ? attributes.indices->count : vertices.size();
    const auto indexAt = [&](std::size_t place) {
        return attributes.indices ? attributes.indices->at(place, 0) : static_cast<double>(place);
    };
    const auto isVertex = [&](double index) { return isIndexInto(index, vertices.size()); };
    const std::size_t step = mode == triangles ? 3 : 1;
    for (std::size_t last = 2; last < count; last += step) {
        const std::size_t first = mode == fan ? 0 : last - 2;
        std::array corners{indexAt(first), indexAt(last - 1), indexAt(last)};
        // Every second triangle of a strip is wound the other way.
        if (mode == strip && last % 2 == 1) std::swap(corners[0], corners[1]);
        if (!std::all_of(corners.begin(), corners.end(), isVertex)) {
            file.source().warn("some faces name a vertex that does not exist, and are left out");
            continue;
        }
        part.faces.push_back({3, ModelData::faceted});
        for (const double index : corners) part.corners.push_back(vertices[static_cast<std::size_t>(index)]);
    }
    if (!builder) return part;

    // Without normals each triangle is flat. Two that lie in one plane now may not do so later, so they share nothing.
    if (attributes.find("NORMAL") == nullptr)
        for (Vertex& corner : part.corners) corner.inSkin = builder->addCopyOf(corner.inSkin);
    part.skin = std::make_shared<const Skin>(std::move(builder->skin));
    return part;
}

}  // namespace mirrorlab
