#include "io/model/draco_mesh.hpp"

#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

#include <cstdint>
#include <stdexcept>

#include "text/text.hpp"

namespace mirrorlab {
namespace {

void requireOfDraco(bool succeeded) {
    if (!succeeded) throw std::invalid_argument("its Draco data is damaged: the header cannot be read");
}

}  // namespace

std::size_t dracoTriangleCount(std::string_view bytes) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    draco::DracoHeader header{};
    requireOfDraco(draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok());
    draco::GeometryMetadata metadata;
    if ((header.flags & METADATA_FLAG_MASK) != 0)
        requireOfDraco(draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata));

    // Older versions give each count four bytes, and newer ones as many as it needs.
    const int version = 10 * header.version_major + header.version_minor;
    const bool isSequential = header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING;
    const auto takeCount = [&] {
        std::uint32_t count = 0;
        requireOfDraco(version < (isSequential ? 22 : 20) ? buffer.Decode(&count)
                                                          : draco::DecodeVarint(&count, &buffer));
        return std::size_t{count};
    };
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    if (isSequential) {
        triangles = takeCount();
        vertices = takeCount();
    } else {
        buffer.Advance(1);              // the way in which the mesh is traversed
        if (version < 22) takeCount();  // the vertices that were added to make it a manifold
        vertices = takeCount();
        triangles = takeCount();
    }

    // A scan takes about a byte for each triangle. A flat grid takes far less, so there is much room to spare.
    const bool isBacked = triangles <= 2'000'000 + 128 * bytes.size() && vertices <= 3 * triangles + bytes.size();
    if (!isBacked)
        throw std::invalid_argument(fmt::format("its Draco data declares {} and {} vertices, but has only {}",
                                                countOf(triangles, "triangle"), withCommas(vertices),
                                                countOf(bytes.size(), "byte")));
    return triangles;
}

}  // namespace mirrorlab
