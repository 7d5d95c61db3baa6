#include "tools/glb_writer.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace mirrorlab {
namespace {

/// GLB stores the lowest byte of a number first.
std::string lowestFirst(std::size_t number, std::size_t byteCount) {
    std::string bytes;
    for (std::size_t i = 0; i < byteCount; ++i) bytes += static_cast<char>((number >> (8 * i)) & 0xFFU);
    return bytes;
}

/// Chunks and lists must start at multiples of four bytes.
void padToFour(std::string& bytes, char filler) {
    while (bytes.size() % 4 != 0) bytes += filler;
}

std::string glbChunk(const std::string& type, std::string content, char filler) {
    padToFour(content, filler);
    return lowestFirst(content.size(), 4) + type + content;
}

std::string accessorType(std::size_t width) {
    if (width == 1) return "SCALAR";
    if (width == 16) return "MAT4";
    return "VEC" + std::to_string(width);
}

}  // namespace

std::size_t GlbWriter::addFloats(const std::vector<double>& numbers, std::size_t width, Use use) {
    constexpr int floatType = 5126;  // GL_FLOAT
    const std::size_t start = buffer_.size();
    std::vector<float> least(width, std::numeric_limits<float>::max());
    std::vector<float> most(width, std::numeric_limits<float>::lowest());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const auto number = static_cast<float>(numbers[i]);
        buffer_ += lowestFirst(std::bit_cast<std::uint32_t>(number), 4);
        least[i % width] = std::min(least[i % width], number);
        most[i % width] = std::max(most[i % width], number);
    }
    const std::size_t index = addAccessor(start, floatType, numbers.size() / width, width, use);
    // glTF asks for the range of positions and of times, which are the lists of these widths.
    if (width == 1 || width == 3) {
        accessors_[index]["min"] = least;
        accessors_[index]["max"] = most;
    }
    return index;
}

std::size_t GlbWriter::addShorts(const std::vector<std::uint16_t>& numbers, std::size_t width, Use use) {
    constexpr int shortType = 5123;  // GL_UNSIGNED_SHORT
    const std::size_t start = buffer_.size();
    for (const std::uint16_t number : numbers) buffer_ += lowestFirst(number, 2);
    return addAccessor(start, shortType, numbers.size() / width, width, use);
}

std::size_t GlbWriter::addAccessor(std::size_t start, int componentType, std::size_t count, std::size_t width,
                                   Use use) {
    nlohmann::json view{{"buffer", 0}, {"byteOffset", start}, {"byteLength", buffer_.size() - start}};
    if (use != Use::Other) view["target"] = static_cast<int>(use);
    padToFour(buffer_, '\0');

    const std::size_t index = views_.size();
    views_.push_back(view);
    accessors_.push_back(
        {{"bufferView", index}, {"componentType", componentType}, {"count", count}, {"type", accessorType(width)}});
    return index;
}

std::string GlbWriter::bytes(nlohmann::json document) const {
    document["buffers"][0]["byteLength"] = buffer_.size();
    document["bufferViews"] = views_;
    document["accessors"] = accessors_;
    const std::string chunks = glbChunk("JSON", document.dump(), ' ') + glbChunk({'B', 'I', 'N', '\0'}, buffer_, '\0');
    constexpr std::size_t version = 2, headerSize = 12;
    return "glTF" + lowestFirst(version, 4) + lowestFirst(headerSize + chunks.size(), 4) + chunks;
}

}  // namespace mirrorlab
