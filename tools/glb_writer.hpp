// Writes a GLB file: glTF's JSON, followed by one buffer that holds all of its long lists of numbers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace mirrorlab {

class GlbWriter {
public:
    /// What a list is for. The values are GL_ARRAY_BUFFER and GL_ELEMENT_ARRAY_BUFFER.
    enum class Use : std::uint16_t { Other = 0, Vertices = 34962, Indices = 34963 };

    /// Each stores a list whose elements are `width` numbers long, and returns the index of its accessor.
    std::size_t addFloats(const std::vector<double>& numbers, std::size_t width, Use use = Use::Other);
    std::size_t addShorts(const std::vector<std::uint16_t>& numbers, std::size_t width, Use use);

    /// The file's bytes. The lists' buffer, views and accessors are added to `document`.
    std::string bytes(nlohmann::json document) const;

private:
    /// Describes the end of the buffer, from `start` on.
    std::size_t addAccessor(std::size_t start, int componentType, std::size_t count, std::size_t width, Use use);

    std::string buffer_;
    std::vector<nlohmann::json> views_;
    std::vector<nlohmann::json> accessors_;
};

}  // namespace mirrorlab
