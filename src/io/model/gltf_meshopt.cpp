#include "io/model/gltf_meshopt.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <stdexcept>

#include "io/model/binary_number.hpp"

namespace mirrorlab {
namespace {

/// The library stops the program if it is given sizes that the format rules out. So they are checked first.
bool suitsMeshoptMode(const std::string& mode, std::size_t count, std::size_t stride) {
    const bool isIndexSize = stride == 2 || stride == 4;
    if (mode == "TRIANGLES") return isIndexSize && count % 3 == 0;
    if (mode == "INDICES") return isIndexSize;
    return mode == "ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0;
}

/// A colour is stored as its brightness, two differences (YCoCg) and its alpha, each of `size` bytes. The highest bit
/// that is set in the alpha tells how many bits are in use. Older versions of the library lack this filter.
void undoColorFilter(std::string& bytes, std::size_t size) {
    const BinaryNumber unsignedNumber{BinaryNumber::Kind::Unsigned, size};
    const BinaryNumber signedNumber{BinaryNumber::Kind::Signed, size};
    for (std::size_t start = 0; start < bytes.size(); start += 4 * size) {
        const std::string_view stored = std::string_view(bytes).substr(start);
        const double brightness = unsignedNumber.read(stored);
        const double orange = signedNumber.read(stored.substr(size));
        const double green = signedNumber.read(stored.substr(2 * size));
        const auto markedAlpha = static_cast<unsigned>(unsignedNumber.read(stored.substr(3 * size)));

        const unsigned mark = std::max(1U, std::bit_floor(markedAlpha));
        const unsigned alpha = markedAlpha % mark;  // which has one bit less than the others
        const std::array<double, 4> channels{brightness + orange - green, brightness + green,
                                             brightness - orange - green, 2.0 * alpha + alpha % 2};
        for (std::size_t channel = 0; channel < 4; ++channel) {
            const double share = std::clamp(channels[channel] / (2 * mark - 1), 0.0, 1.0);
            const long value = std::lround(share * unsignedNumber.largest());
            for (std::size_t byte = 0; byte < size; ++byte)
                bytes[start + channel * size + byte] = static_cast<char>(value >> (8 * byte));
        }
    }
}

/// A filter stores normals, rotations, colours or floats in a form that compresses better. This turns them back.
void undoMeshoptFilter(const std::string& filter, std::string& bytes, std::size_t count, std::size_t stride) {
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == "EXPONENTIAL" && stride % 4 == 0)
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else if (filter == "COLOR" && (stride == 4 || stride == 8))
        undoColorFilter(bytes, stride / 4);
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
