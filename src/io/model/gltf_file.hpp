#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "io/model/binary_number.hpp"
#include "io/model/model_data.hpp"

namespace mirrorlab {

using Json = nlohmann::json;

/// Null if the object is null, or lacks that key.
const Json& member(const Json& object, const char* key);
inline const Json& extension(const Json& object, const char* name) {
    return member(member(object, "extensions"), name);
}

template <class Value>
Value valueOr(const Json& value, Value otherwise) {
    return value.is_null() ? otherwise : value.get<Value>();
}

/// An index, a count or an offset; 0 for null.
std::size_t wholeNumber(const Json& value);

inline std::string nameOf(const Json& object) {
    return member(object, "name").is_string() ? object["name"].get<std::string>() : "";
}

/// `count` elements of `width` numbers each.
struct Accessor {
    std::size_t count = 0, width = 0;
    std::vector<double> values;

    double at(std::size_t element, std::size_t component) const {
        return component < width ? values[element * width + component] : 0;
    }
    Vec3 vector(std::size_t element) const { return {at(element, 0), at(element, 1), at(element, 2)}; }
};

/// A .gltf or .glb file: its JSON, and the bytes that this refers to. A fault in either throws std::invalid_argument
/// or Json::exception.
class GltfFile {
public:
    /// The bytes must outlive it.
    GltfFile(std::string_view bytes, const ModelSource& source);

    const ModelSource& source() const { return source_; }
    const Json& operator[](const char* key) const { return member(root_, key); }
    /// From one of the lists at the top, such as "nodes".
    const Json& item(const char* list, const Json& index) const;

    std::string_view bufferView(const Json& index);
    Accessor accessor(const Json& index);
    /// How an accessor's numbers are stored, and what they are to be divided by.
    static std::pair<BinaryNumber, double> componentsOf(const Json& accessor);
    LoadedTexture image(const Json& index);

private:
    std::string_view buffer(const Json& index);
    std::vector<double> numbersIn(const Json& place, BinaryNumber type, std::size_t count, std::size_t width);

    const ModelSource& source_;
    Json root_;
    std::string_view binaryChunk_;
    std::map<std::size_t, std::string> buffers_;
};

}  // namespace mirrorlab
