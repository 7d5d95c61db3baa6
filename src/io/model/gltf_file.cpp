#include "io/model/gltf_file.hpp"

#include <algorithm>
#include <charconv>

#include "io/image/image_file.hpp"
#include "io/limits.hpp"

namespace mirrorlab {
namespace {

constexpr BinaryNumber word{BinaryNumber::Kind::Unsigned, 4};

std::string_view slice(std::string_view bytes, std::size_t offset, std::size_t length, std::string_view name) {
    if (offset > bytes.size() || length > bytes.size() - offset)
        throw std::invalid_argument(fmt::format("{} reaches past the end of its data; a file may be cut off", name));
    return bytes.substr(offset, length);
}

/// Takes one off a .glb: its length, its type, and its bytes.
std::string_view takeChunk(std::string_view& bytes) {
    const auto length = static_cast<std::size_t>(word.read(slice(bytes, 0, 8, "a chunk")));
    const std::string_view chunk = slice(bytes, 8, length, "a chunk");
    bytes.remove_prefix(8 + length);
    return chunk;
}

std::string fromDataUri(std::string_view uri) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",
                               mark = ";base64,";
    const std::size_t start = uri.find(mark);
    if (start == std::string_view::npos) throw std::invalid_argument("a data URI is not in base64");
    std::string bytes;
    unsigned bits = 0, count = 0;
    for (const char letter : uri.substr(start + mark.size())) {
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) continue;
        bits = bits << 6 | static_cast<unsigned>(digit);
        if ((count += 6) >= 8) bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

/// Some exporters forget to encode a name, so a file that has it as written comes first.
std::string fileNameOf(const std::string& uri, const fs::path& folder) {
    if (locateFile(uri, folder)) return uri;
    std::string name;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = uri.data() + i + 1;
        const bool isEscape =
            uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        name += isEscape ? static_cast<char>(byte) : uri[i];
        if (isEscape) i += 2;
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
    if (number < 0 || number >= 0x1p32)
        throw std::invalid_argument(fmt::format("{} is no index, count or offset", number));
    return static_cast<std::size_t>(number);
}

GltfFile::GltfFile(std::string_view bytes, const ModelSource& source) : source_(source) {
    std::string_view text = bytes;
    if (bytes.starts_with("glTF")) {
        bytes.remove_prefix(slice(bytes, 0, 12, "the header").size());
        text = takeChunk(bytes);
        if (bytes.size() >= 8) binaryChunk_ = takeChunk(bytes);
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
    if (!isNew) return entry->second;

    const auto& text = uri.get_ref<const std::string&>();
    if (text.starts_with("data:")) return entry->second = fromDataUri(text);
    const std::string name = fileNameOf(text, source_.path.parent_path());
    const auto file = source_.loading.files.find(name, source_.path.parent_path());
    if (!file) throw std::invalid_argument(fmt::format("its geometry is in {}, which is missing", inQuotes(name)));
    return entry->second = readFile(*file, maxModelBytes);
}

std::string_view GltfFile::bufferView(const Json& index) {
    const Json& view = item("bufferViews", index);
    return slice(buffer(member(view, "buffer")), wholeNumber(member(view, "byteOffset")),
                 wholeNumber(member(view, "byteLength")), "a buffer view");
}

std::pair<BinaryNumber, double> GltfFile::componentsOf(const Json& accessor) {
    using enum BinaryNumber::Kind;
    static const std::map<std::size_t, BinaryNumber> types{{5120, {Signed, 1}}, {5121, {Unsigned, 1}},
                                                           {5122, {Signed, 2}}, {5123, {Unsigned, 2}},
                                                           {5125, word},        {5126, {Real, 4}}};
    const auto type = types.find(wholeNumber(member(accessor, "componentType")));
    if (type == types.end()) throw std::invalid_argument("an accessor has an unknown componentType");
    const bool isNormalized = type->second.kind != Real && valueOr(member(accessor, "normalized"), false);
    return {type->second, isNormalized ? type->second.largest() : 1};
}

std::vector<double> GltfFile::numbersIn(const Json& place, BinaryNumber type, std::size_t count, std::size_t width) {
    if (count == 0) return {};
    const Json& view = member(place, "bufferView");
    const std::size_t size = width * type.size,
                      stride = std::max(size, wholeNumber(member(item("bufferViews", view), "byteStride")));
    const std::string_view bytes =
        slice(bufferView(view), wholeNumber(member(place, "byteOffset")), (count - 1) * stride + size, "an accessor");
    std::vector<double> numbers(count * width);
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = type.read(bytes.substr(i / width * stride + i % width * type.size));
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
        result.values.resize(result.count * result.width);
    else
        throw tooManyTriangles(source_.path);

    if (const Json& sparse = member(json, "sparse"); !sparse.is_null()) {
        const std::size_t count = wholeNumber(member(sparse, "count"));
        const std::vector<double> places =
            numbersIn(sparse.at("indices"), componentsOf(sparse.at("indices")).first, count, 1);
        const std::vector<double> values = numbersIn(sparse.at("values"), type, count, result.width);
        for (std::size_t i = 0; i < count; ++i) {
            if (!isIndexInto(places[i], result.count)) throw std::invalid_argument("a sparse index is out of range");
            std::copy_n(&values[i * result.width], result.width,
                        &result.values[static_cast<std::size_t>(places[i]) * result.width]);
        }
    }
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
