#include "io/model/gltf_file.hpp"

#include <algorithm>
#include <charconv>

#include "io/image/image_file.hpp"
#include "io/limits.hpp"

namespace mirrorlab {
namespace {

constexpr BinaryNumber unsigned32{BinaryNumber::Kind::Unsigned, 4};

// A .glb file is a header and then chunks. Each chunk begins with its length and its type.
constexpr std::size_t glbHeaderSize = 12;
constexpr std::size_t chunkHeaderSize = 8;

std::string_view slice(std::string_view bytes, std::size_t offset, std::size_t length, std::string_view name) {
    if (offset > bytes.size() || length > bytes.size() - offset)
        throw std::invalid_argument(fmt::format("{} reaches past the end of its data; a file may be cut off", name));
    return bytes.substr(offset, length);
}

/// Removes the first chunk from `bytes`, and returns its contents.
std::string_view takeChunk(std::string_view& bytes) {
    const std::string_view header = slice(bytes, 0, chunkHeaderSize, "a chunk");
    const auto length = static_cast<std::size_t>(unsigned32.read(header));
    const std::string_view chunk = slice(bytes, chunkHeaderSize, length, "a chunk");
    bytes.remove_prefix(chunkHeaderSize + length);
    return chunk;
}

/// Decodes base64, in which each letter holds six bits.
std::string fromDataUri(std::string_view uri) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view mark = ";base64,";
    const std::size_t start = uri.find(mark);
    if (start == std::string_view::npos) throw std::invalid_argument("a data URI is not in base64");
    std::string bytes;
    unsigned bits = 0;
    unsigned bitCount = 0;  // how many of the lowest bits are not yet written
    for (const char letter : uri.substr(start + mark.size())) {
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) continue;
        bits = bits << 6 | static_cast<unsigned>(digit);
        bitCount += 6;
        if (bitCount >= 8) {
            bitCount -= 8;
            bytes += static_cast<char>(bits >> bitCount);
        }
    }
    return bytes;
}

/// The byte that an escape such as "%20" stands for, if the text starts with one.
std::optional<char> percentEscapeAt(std::string_view text) {
    if (text.size() < 3 || text.front() != '%') return std::nullopt;
    const char* const end = text.data() + 3;
    unsigned char byte = 0;
    const std::from_chars_result result = std::from_chars(text.data() + 1, end, byte, 16);
    if (result.ptr != end) return std::nullopt;
    return static_cast<char>(byte);
}

/// A URI is percent-encoded: "my%20car.bin" means "my car.bin". But some exporters forget to encode it, so a file with
/// exactly the written name is tried first.
std::string fileNameOf(const std::string& uri, const fs::path& folder) {
    if (locateFile(uri, folder)) return uri;
    std::string name;
    std::string_view rest = uri;
    while (!rest.empty()) {
        const std::optional<char> escaped = percentEscapeAt(rest);
        name += escaped.value_or(rest.front());
        rest.remove_prefix(escaped ? 3 : 1);
    }
    return name;
}

}  // namespace

const Json& member(const Json& object, const char* key) {
    static const Json null;
    if (!object.is_object() && !object.empty())
        throw std::invalid_argument(fmt::format("what should hold '{}' is no JSON object", key));
    const auto found = object.find(key);
    return found == object.end() ? null : *found;
}

std::size_t wholeNumber(const Json& value) {
    const double number = valueOr(value, 0.0);
    constexpr double twoToThe32 = 4'294'967'296.0;
    if (number < 0 || number >= twoToThe32)
        throw std::invalid_argument(fmt::format("{} is no index, count or offset", number));
    return static_cast<std::size_t>(number);
}

GltfFile::GltfFile(std::string_view bytes, const ModelSource& source) : source_(source) {
    std::string_view text = bytes;
    if (bytes.starts_with("glTF")) {
        const std::string_view header = slice(bytes, 0, glbHeaderSize, "the header");
        bytes.remove_prefix(header.size());
        text = takeChunk(bytes);
        if (bytes.size() >= chunkHeaderSize) binaryChunk_ = takeChunk(bytes);
    }
    root_ = Json::parse(text);
}

const Json& GltfFile::item(const char* list, const Json& index) const {
    if (index.is_null()) throw std::invalid_argument(fmt::format("an index into '{}' is missing", list));
    if (wholeNumber(index) >= (*this)[list].size())
        throw std::invalid_argument(fmt::format("'{}' has no number {}", list, wholeNumber(index)));
    return (*this)[list].at(wholeNumber(index));
}

std::string_view GltfFile::buffer(const Json& index) {
    const Json& uri = member(item("buffers", index), "uri");
    if (uri.is_null()) return binaryChunk_;
    const auto [entry, isNew] = buffers_.try_emplace(wholeNumber(index));
    if (isNew) entry->second = bytesAt(uri.get_ref<const std::string&>());
    return entry->second;
}

std::string GltfFile::bytesAt(const std::string& uri) const {
    if (uri.starts_with("data:")) return fromDataUri(uri);
    const std::string name = fileNameOf(uri, source_.path.parent_path());
    const auto file = source_.loading.files.find(name, source_.path.parent_path());
    if (!file) throw std::invalid_argument(fmt::format("its geometry is in {}, which is missing", inQuotes(name)));
    return readFile(*file, maxModelBytes);
}

std::string_view GltfFile::bufferView(const Json& index) {
    const Json& view = item("bufferViews", index);
    return slice(buffer(member(view, "buffer")), wholeNumber(member(view, "byteOffset")),
                 wholeNumber(member(view, "byteLength")), "a buffer view");
}

GltfFile::Components GltfFile::componentsOf(const Json& accessor) {
    using enum BinaryNumber::Kind;
    static const std::map<std::size_t, BinaryNumber> types{
        {5120, {Signed, 1}},    // GL_BYTE
        {5121, {Unsigned, 1}},  // GL_UNSIGNED_BYTE
        {5122, {Signed, 2}},    // GL_SHORT
        {5123, {Unsigned, 2}},  // GL_UNSIGNED_SHORT
        {5125, {Unsigned, 4}},  // GL_UNSIGNED_INT
        {5126, {Real, 4}},      // GL_FLOAT
    };
    const auto type = types.find(wholeNumber(member(accessor, "componentType")));
    if (type == types.end()) throw std::invalid_argument("an accessor has an unknown componentType");
    const bool isNormalized = type->second.kind != Real && valueOr(member(accessor, "normalized"), false);
    return {type->second, isNormalized ? type->second.largest() : 1};
}

std::vector<double> GltfFile::numbersIn(const Json& place, BinaryNumber type, std::size_t count, std::size_t width) {
    if (count == 0) return {};
    const Json& view = member(place, "bufferView");
    const std::size_t elementSize = width * type.size;
    const std::size_t stride = std::max(elementSize, wholeNumber(member(item("bufferViews", view), "byteStride")));
    const std::size_t offset = wholeNumber(member(place, "byteOffset"));
    const std::string_view bytes = slice(bufferView(view), offset, (count - 1) * stride + elementSize, "an accessor");
    std::vector<double> numbers(count * width);
    for (std::size_t element = 0; element < count; ++element)
        for (std::size_t component = 0; component < width; ++component)
            numbers[element * width + component] = type.read(bytes.substr(element * stride + component * type.size));
    return numbers;
}

Accessor GltfFile::accessor(const Json& index) {
    static const std::map<std::string, std::size_t> widths{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const Json& json = item("accessors", index);
    const auto width = widths.find(json.at("type").get<std::string>());
    if (width == widths.end()) throw std::invalid_argument("an accessor has an unknown type");
    const auto [type, divisor] = componentsOf(json);
    Accessor result{wholeNumber(member(json, "count")), width->second, {}};
    if (json.contains("bufferView"))
        result.values = numbersIn(json, type, result.count, result.width);
    else if (result.count * result.width <= 3 * maxTriangles)
        result.values.resize(result.count * result.width);  // without a buffer view, all its numbers are 0
    else
        throw tooManyTriangles(source_.path);

    // A sparse accessor lists some elements, and the values that replace them.
    const Json& sparse = member(json, "sparse");
    if (!sparse.is_null()) {
        const std::size_t count = wholeNumber(member(sparse, "count"));
        const std::vector<double> places =
            numbersIn(sparse.at("indices"), componentsOf(sparse.at("indices")).type, count, 1);
        const std::vector<double> values = numbersIn(sparse.at("values"), type, count, result.width);
        for (std::size_t i = 0; i < count; ++i) {
            if (!isIndexInto(places[i], result.count)) throw std::invalid_argument("a sparse index is out of range");
            const auto element = static_cast<std::size_t>(places[i]);
            std::copy_n(&values[i * result.width], result.width, &result.values[element * result.width]);
        }
    }
    // A signed byte of -128 would give a little less than -1, so the result is clamped.
    if (divisor != 1)
        for (double& value : result.values) value = std::max(value / divisor, -1.0);
    return result;
}

LoadedTexture GltfFile::image(const Json& index) {
    const Json& json = item("images", index);
    const std::string uri = valueOr<std::string>(member(json, "uri"), "");
    if (!uri.empty() && !uri.starts_with("data:")) return source_.texture(fileNameOf(uri, source_.path.parent_path()));
    const std::string name = fmt::format("its image {}", wholeNumber(index));
    return source_.loading.decodedTexture(source_.message(name), toText(source_.path), [&] {
        return uri.empty() ? decodeImage(bufferView(member(json, "bufferView")), name)
                           : decodeImage(fromDataUri(uri), name);
    });
}

}  // namespace mirrorlab
