#include "io/model/gltf_attributes.hpp"

#include <draco/compression/decode.h>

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

void decompress(GltfFile& file, const Json& primitive, const Json& compression, GltfAttributes& attributes) {
    const std::string_view bytes = file.bufferView(member(compression, "bufferView"));
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) throw std::invalid_argument("its Draco data is damaged: " + decoded.status().error_msg_string());
    const draco::Mesh& mesh = *decoded.value();

    for (const auto& entry : member(compression, "attributes").items()) {
        const draco::PointAttribute* attribute =
            mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(wholeNumber(entry.value())));
        if (attribute == nullptr) throw std::invalid_argument("its Draco data lacks " + inQuotes(entry.key()));
        const Json& accessor = file.item("accessors", member(member(primitive, "attributes"), entry.key().c_str()));
        attributes.named[entry.key()] = valuesOf(mesh, *attribute, GltfFile::componentsOf(accessor).divisor);
    }
    Accessor& indices = attributes.indices.emplace(Accessor{3 * std::size_t{mesh.num_faces()}, 1, {}});
    for (std::uint32_t face = 0; face < mesh.num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh.face(draco::FaceIndex(face)))
            indices.values.push_back(corner.value());
}

}  // namespace

GltfAttributes::GltfAttributes(GltfFile& file, const Json& primitive) {
    const Json& compression = extension(primitive, "KHR_draco_mesh_compression");
    if (!compression.is_null())
        decompress(file, primitive, compression, *this);
    else if (primitive.contains("indices"))
        indices = file.accessor(primitive["indices"]);
    for (const auto& entry : member(primitive, "attributes").items()) {
        // We make our own tangents, and a name that starts with _ is private to some other program.
        const bool isNeeded = entry.key() != "TANGENT" && !entry.key().starts_with('_');
        if (isNeeded && !named.contains(entry.key())) named[entry.key()] = file.accessor(entry.value());
    }

    const std::size_t count = named["POSITION"].count;
    const auto isTooShort = [count](const auto& entry) { return entry.second.count < count; };
    for (const auto& entry : named)
        if (isTooShort(entry)) file.source().warn(inQuotes(entry.first) + " has too few elements, and is left out");
    std::erase_if(named, isTooShort);
}

}  // namespace mirrorlab
