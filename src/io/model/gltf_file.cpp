#include "io/model/gltf_file.hpp"

#include <algorithm>
#include <unordered_map>

#include "io/image/image_file.hpp"
#include "io/limits.hpp"
#include "io/model/gltf_meshopt.hpp"

namespace mirrorlab {
namespace {

constexpr BinaryNumber unsigned32{BinaryNumber::Kind::Unsigned, 4};

// A .glb file is a header and then chunks. Each chunk begins with its length and its type.
constexpr std::size_t glbHeaderSize = 12;
constexpr std::size_t chunkHeaderSize = 8;

/// Removes the first chunk from `bytes`, and returns its contents.
std::string_view takeChunk(std::string_view& bytes) {
    const std::string_view header = slice(bytes, 0, chunkHeaderSize, "a chunk");
    const auto length = static_cast<std::size_t>(unsigned32.read(header));
    const std::string_view chunk = slice(bytes, chunkHeaderSize, length, "a chunk");
    bytes.remove_prefix(chunkHeaderSize + length);
    return chunk;
}

std::size_t widthOf(const Json& accessor) {
    static const std::map<std::string, std::size_t> widths{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const auto width = widths.find(accessor.at("type").get<std::string>());
    if (width == widths.end()) throw std::invalid_argument("an accessor has an unknown type");
    return width->second;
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

GltfFile::GltfFile(std::string_view bytes, const ModelSource& source)
    : source_(source), ownBytes_(bytes.size()), buffers_(source) {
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

std::string_view GltfFile::bytesInView(const Json& index, std::size_t offset, std::size_t length) {
    const Json& view = item("bufferViews", index);
    const Json& compression = meshoptOf(view);
    if (compression.is_null()) return storedBytes(view, offset, length);

    const auto [entry, isNew] = decompressedViews_.try_emplace(wholeNumber(index));
    if (isNew) {
        const std::size_t storedLength = wholeNumber(member(compression, "byteLength"));
        entry->second = decodeMeshopt(compression, storedBytes(compression, 0, storedLength));
        bytesDecompressed_ += entry->second.size();
        if (bytesDecompressed_ > maxModelBytes) throw tooLarge(source_.path, maxModelBytes);
    }
    return slice(entry->second, offset, length, "an accessor");
}

std::string_view GltfFile::storedBytes(const Json& view, std::size_t offset, std::size_t length) {
    const Json& json = item("buffers", member(view, "buffer"));
    std::string_view buffer = binaryChunk_;
    if (const Json& uri = member(json, "uri"); !uri.is_null())
        buffer = buffers_.load(wholeNumber(view["buffer"]), uri.get_ref<const std::string&>());

    const std::size_t start = wholeNumber(member(view, "byteOffset"));
    const std::string_view whole = slice(buffer, start, wholeNumber(member(view, "byteLength")), "a buffer view");
    return slice(whole, offset, length, "an accessor");
}

std::string_view GltfFile::bufferView(const Json& index) {
    return bytesInView(index, 0, wholeNumber(member(item("bufferViews", index), "byteLength")));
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

GltfFile::Table GltfFile::tableIn(const Json& place, BinaryNumber type, std::size_t count, std::size_t width) {
    if (count == 0) return {};
    const Json& view = member(place, "bufferView");
    const std::size_t elementSize = width * type.size;
    const std::size_t stride = std::max(elementSize, wholeNumber(member(item("bufferViews", view), "byteStride")));
    const std::size_t offset = wholeNumber(member(place, "byteOffset"));
    return {bytesInView(view, offset, (count - 1) * stride + elementSize), type, stride};
}

std::size_t GltfFile::backedCount(const Json& index) {
    const Json& json = item("accessors", index);
    const std::size_t count = declaredCount(index);
    if (json.contains("bufferView")) {
        tableIn(json, componentsOf(json).type, count, widthOf(json));  // throws if the data is too short
        return count;
    }
    // Without a buffer view, the elements are all 0, except those that `sparse` lists. A triangle needs one of those.
    const Json& sparse = member(json, "sparse");
    const std::size_t listed = wholeNumber(member(sparse, "count"));
    tableIn(member(sparse, "values"), componentsOf(json).type, listed, widthOf(json));
    constexpr std::size_t harmless = 300;
    if (count > 3 * listed + harmless)
        throw std::invalid_argument(
            fmt::format("an accessor declares {}, but has data for {}", countOf(count, "element"), withCommas(listed)));
    return count;
}

void GltfFile::spend(std::size_t numbers) {
    numbersRead_ += numbers;
    if (numbersRead_ > 20'000'000 + 64 * bytesLoaded())
        throw std::invalid_argument("its accessors declare far more numbers than it has data for");
}

Accessor GltfFile::accessor(const Json& index, const ElementSelection& selection) {
    const Json& json = item("accessors", index);
    const auto [type, divisor] = componentsOf(json);
    const std::size_t count = declaredCount(index);
    const std::size_t width = widthOf(json);

    // A sparse accessor lists some elements, and the values that replace them.
    const Json& sparse = member(json, "sparse");
    const std::size_t listed = wholeNumber(member(sparse, "count"));
    const Table replacements = tableIn(member(sparse, "values"), type, listed, width);
    constexpr std::size_t costOfListing = 8;
    spend(selection.count * width + listed * costOfListing);
    std::unordered_map<std::size_t, std::size_t> replacementOf;
    if (listed > 0) {
        const Table places = tableIn(sparse.at("indices"), componentsOf(sparse.at("indices")).type, listed, 1);
        for (std::size_t i = 0; i < listed; ++i) {
            if (!isIndexInto(places.at(i, 0), count)) throw std::invalid_argument("a sparse index is out of range");
            replacementOf[static_cast<std::size_t>(places.at(i, 0))] = i;
        }
    }

    const std::size_t stored = json.contains("bufferView") ? count : 0;
    const Table table = tableIn(json, type, stored, width);
    Accessor result{selection.count, width, std::vector<double>(selection.count * width)};
    for (std::size_t i = 0; i < selection.count; ++i) {
        const auto replacement = replacementOf.find(selection[i]);
        for (std::size_t component = 0; component < width; ++component) {
            double& value = result.values[i * width + component];
            if (replacement != replacementOf.end())
                value = replacements.at(replacement->second, component);
            else if (selection[i] < stored)
                value = table.at(selection[i], component);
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
    if (!uri.empty() && !uri.starts_with("data:"))
        return source_.texture(fileNameOf(uri, ModelLink::Kind::Texture, source_));
    const std::string name = fmt::format("its image {}", wholeNumber(index));
    return source_.loading.decodedTexture(source_.message(name), toText(source_.path), [&] {
        return uri.empty() ? decodeImage(bufferView(member(json, "bufferView")), name)
                           : decodeImage(fromDataUri(uri), name);
    });
}

}  // namespace mirrorlab
