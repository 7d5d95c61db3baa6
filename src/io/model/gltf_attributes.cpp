#include "io/model/gltf_attributes.hpp"

#include <draco/compression/decode.h>

#include <functional>

#include "io/model/draco_mesh.hpp"

namespace mirrorlab {
namespace {

Accessor valuesOf(const draco::Mesh& mesh, const draco::PointAttribute& attribute, double divisor) {
    Accessor result{mesh.num_points(), attribute.num_components(), {}};
    result.values.resize(result.count * result.width);
    for (std::uint32_t point = 0; point < result.count; ++point)
        attribute.ConvertValue(attribute.mapped_index(draco::PointIndex(point)), &result.values[point * result.width]);
    if (!attribute.normalized() && attribute.data_type() != draco::DT_FLOAT32)
        for (double& value : result.values) value /= divisor;
    return result;
}

using IsWanted = std::function<bool(const std::string&)>;

void decompress(GltfFile& file, const Json& primitive, const IsWanted& isWanted, GltfAttributes& attributes) {
    const Json& compression = dracoOf(primitive);
    const std::string_view bytes = file.bufferView(member(compression, "bufferView"));
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) throw std::invalid_argument("its Draco data is damaged: " + decoded.status().error_msg_string());
    const draco::Mesh& mesh = *decoded.value();

    for (const auto& entry : member(compression, "attributes").items()) {
        if (!isWanted(entry.key())) continue;
        const draco::PointAttribute* attribute =
            mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(wholeNumber(entry.value())));
        if (attribute == nullptr) throw std::invalid_argument("its Draco data lacks " + inQuotes(entry.key()));
        if (attribute->num_components() > 4)
            throw std::invalid_argument(inQuotes(entry.key()) + " has too many components");
        const Json& accessor = file.item("accessors", member(member(primitive, "attributes"), entry.key().c_str()));
        attributes.named[entry.key()] = valuesOf(mesh, *attribute, GltfFile::componentsOf(accessor).divisor);
    }
    attributes.vertices.count = mesh.num_points();
    Accessor& indices = attributes.indices.emplace(Accessor{3 * std::size_t{mesh.num_faces()}, 1, {}});
    for (std::uint32_t face = 0; face < mesh.num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh.face(draco::FaceIndex(face)))
            indices.values.push_back(corner.value());
}

/// Many small primitives may share one long list of vertices. Such a primitive gets a vertex for each of its corners,
/// and the rest of the list is never read.
ElementSelection selectVertices(std::size_t count, std::optional<Accessor>& indices) {
    if (!indices || indices->count >= count) return {count};
    ElementSelection selection;
    for (std::size_t corner = 0; corner < indices->count; ++corner) {
        double& index = indices->values[corner * indices->width];
        if (!isIndexInto(index, count)) continue;  // and it stays out of range
        selection.listed.push_back(static_cast<Index>(index));
        index = static_cast<double>(selection.count);
        ++selection.count;
    }
    return selection;
}

}  // namespace

std::size_t cornerCountOf(GltfFile& file, const Json& primitive) {
    if (const Json& draco = dracoOf(primitive); !draco.is_null())
        return 3 * dracoTriangleCount(file.bufferView(member(draco, "bufferView")));
    if (primitive.contains("indices")) return file.backedCount(primitive["indices"]);
    const Json& positions = member(member(primitive, "attributes"), "POSITION");
    return positions.is_null() ? 0 : file.backedCount(positions);
}

GltfAttributes::GltfAttributes(GltfFile& file, const Json& primitive, std::size_t uvSet, bool isSkinned) {
    const auto isWanted = [&](const std::string& name) {
        if (name.starts_with("JOINTS_") || name.starts_with("WEIGHTS_")) return isSkinned;
        return name == "POSITION" || name == "NORMAL" || name == "COLOR_0" || name == fmt::format("TEXCOORD_{}", uvSet);
    };
    const Json& accessors = member(primitive, "attributes");
    const std::size_t corners = cornerCountOf(file, primitive);  // throws if they have no data
    std::size_t count = accessors.contains("POSITION") ? file.declaredCount(accessors["POSITION"]) : 0;
    if (!dracoOf(primitive).is_null()) {
        decompress(file, primitive, isWanted, *this);
        count = vertices.count;
    } else {
        if (primitive.contains("indices")) indices = file.accessor(primitive["indices"], {corners});
        vertices = selectVertices(count, indices);
    }

    for (const auto& entry : accessors.items()) {
        if (!isWanted(entry.key()) || named.contains(entry.key())) continue;
        if (file.declaredCount(entry.value()) < count)
            file.source().warn(inQuotes(entry.key()) + " has too few elements, and is left out");
        else
            named[entry.key()] = file.accessor(entry.value(), vertices);
    }
}

}  // namespace mirrorlab
