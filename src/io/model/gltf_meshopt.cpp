#include "io/model/gltf_meshopt.hpp"

#include <meshoptimizer.h>

#include <cstddef>
#include <stdexcept>

namespace mirrorlab {
namespace {

/// The library stops the program if it is given sizes that the format rules out. So they are checked first.
bool suitsMeshoptMode(const std::string& mode, std::size_t count, std::size_t stride) {
    const bool isIndexSize = stride == 2 || stride == 4;
    if (mode == "TRIANGLES") return isIndexSize && count % 3 == 0;
    if (mode == "INDICES") return isIndexSize;
    return mode == "ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0;
}

/// A filter stores normals, rotations or floats in a form that compresses better. This turns them back.
void undoMeshoptFilter(const std::string& filter, std::string& bytes, std::size_t count, std::size_t stride) {
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == "EXPONENTIAL" && stride % 4 == 0)
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else if (filter != "NONE")
        throw std::invalid_argument(fmt::format("the meshopt filter {} is not supported for elements of {}",
                                                inQuotes(filter), countOf(stride, "byte")));
}

}  // namespace

const Json& meshoptOf(const Json& view) {
    const Json& compression = extension(view, "EXT_meshopt_compression");
    return compression.is_null() ? extension(view, "KHR_meshopt_compression") : compression;
}

std::string decodeMeshopt(const Json& compression, std::string_view bytes) {
    const std::size_t count = wholeNumber(member(compression, "count"));
    const std::size_t stride = wholeNumber(member(compression, "byteStride"));
    const std::string mode = valueOr<std::string>(member(compression, "mode"), "");
    if (!suitsMeshoptMode(mode, count, stride))
        throw std::invalid_argument("its meshopt data has a wrong mode, count or byteStride");
    constexpr std::size_t bestRatio = 1024;
    if (count * stride > bestRatio * bytes.size() || count * stride > maxModelBytes)
        throw std::invalid_argument(fmt::format("its meshopt data declares {}, but has only {}",
                                                countOf(count, "element"), countOf(bytes.size(), "byte")));
    if (count == 0) return {};

    auto* decode = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
    if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
    std::string decoded(count * stride, '\0');
    if (decode(decoded.data(), count, stride, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()) != 0)
        throw std::invalid_argument(
            "its meshopt data is damaged, or of a newer version; export it without compression");
    undoMeshoptFilter(valueOr<std::string>(member(compression, "filter"), "NONE"), decoded, count, stride);
    return decoded;
}

}  // namespace mirrorlab
