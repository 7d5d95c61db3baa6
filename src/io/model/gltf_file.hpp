#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "io/model/binary_number.hpp"
#include "io/model/gltf_buffers.hpp"

namespace mirrorlab {

using Json = nlohmann::json;

/// The value of a key. It is JSON's null if the object lacks that key, or is null itself.
const Json& member(const Json& object, const char* key);
inline const Json& extension(const Json& object, const char* name) {
    return member(member(object, "extensions"), name);
}

template <class Value>
Value valueOr(const Json& value, Value otherwise) {
    return value.is_null() ? otherwise : value.get<Value>();
}

/// The message of the JSON library, without its "[json.exception...] ".
inline std::string causeOf(const Json::exception& error) {
    const std::string message = error.what();
    return message.substr(message.find("] ") + 2);
}

/// Reads an index, a count or an offset. Null gives 0.
std::size_t wholeNumber(const Json& value);

inline std::string nameOf(const Json& object) {
    return member(object, "name").is_string() ? object["name"].get<std::string>() : "";
}

/// The numbers of a glTF accessor: `count` elements of `width` numbers each, such as 100 positions of 3.
struct Accessor {
    std::size_t count = 0;
    std::size_t width = 0;
    std::vector<double> values;

    double at(std::size_t element, std::size_t component) const {
        return component < width ? values[element * width + component] : 0;
    }
    Vec3 vector(std::size_t element) const { return {at(element, 0), at(element, 1), at(element, 2)}; }
};

/// Which elements of an accessor to read: those that are listed, or else the first `count`.
struct ElementSelection {
    std::size_t count = 0;
    std::vector<Index> listed{};

    std::size_t operator[](std::size_t i) const { return listed.empty() ? i : listed[i]; }
};

/// A .gltf or .glb file: its JSON, and the bytes that the JSON refers to. A fault in either throws
/// std::invalid_argument or Json::exception.
class GltfFile {
public:
    /// How an accessor's numbers are stored.
    struct Components {
        BinaryNumber type;
        double divisor;  // for normalised integers, such as 255 for colours in bytes; otherwise 1
    };

    /// `bytes` are not copied, so they must outlive this object.
    GltfFile(std::string_view bytes, const ModelSource& source);

    const ModelSource& source() const { return source_; }
    const Json& operator[](const char* key) const { return member(root_, key); }
    /// An item from one of the lists at the top of the file, such as "nodes". Throws if there is no such item.
    const Json& item(const char* list, const Json& index) const;

    std::string_view bufferView(const Json& index);
    /// How many elements an accessor says that it has. It may have no data for them.
    std::size_t declaredCount(const Json& index) const {
        return wholeNumber(member(item("accessors", index), "count"));
    }
    /// The same, but it throws if they have no data.
    std::size_t backedCount(const Json& index);
    /// An element that the accessor lacks reads as 0.
    Accessor accessor(const Json& index, const ElementSelection& selection);
    static Components componentsOf(const Json& accessor);
    LoadedTexture image(const Json& index);
    /// The size of this file, and of the others that have been needed so far.
    std::size_t bytesLoaded() const { return ownBytes_ + buffers_.bytesInFiles(); }

private:
    /// Elements as they lie in a buffer.
    struct Table {
        std::string_view bytes;
        BinaryNumber type;
        std::size_t stride = 0;

        double at(std::size_t element, std::size_t component) const {
            return type.read(bytes.substr(element * stride + component * type.size));
        }
    };

    std::string_view bytesInView(const Json& index, std::size_t offset, std::size_t length);
    /// `view` is a buffer view, or its compression, which names its bytes in the same way.
    std::string_view storedBytes(const Json& view, std::size_t offset, std::size_t length);
    Table tableIn(const Json& place, BinaryNumber type, std::size_t count, std::size_t width);
    /// Accessors may share their data, or have none. This keeps the work in proportion to the size of the files.
    void spend(std::size_t numbers);

    const ModelSource& source_;
    std::size_t ownBytes_;
    Json root_;
    std::string_view binaryChunk_;
    GltfBuffers buffers_;
    std::map<std::size_t, std::string> decompressedViews_;
    std::size_t bytesDecompressed_ = 0;
    std::size_t numbersRead_ = 0;
};

}  // namespace mirrorlab
