#include "io/model/gltf_buffers.hpp"

#include <charconv>
#include <optional>
#include <stdexcept>

namespace mirrorlab {
namespace {

/// The byte that an escape such as "%20" stands for, if the text starts with one.
std::optional<char> percentEscapeAt(std::string_view text) {
    if (text.size() < 3 || text.front() != '%') return std::nullopt;
    const char* const end = text.data() + 3;
    unsigned char byte = 0;
    const std::from_chars_result result = std::from_chars(text.data() + 1, end, byte, 16);
    if (result.ptr != end) return std::nullopt;
    return static_cast<char>(byte);
}

}  // namespace

std::string_view slice(std::string_view bytes, std::size_t offset, std::size_t length, std::string_view name) {
    if (offset > bytes.size() || length > bytes.size() - offset)
        throw std::invalid_argument(fmt::format("{} reaches past the end of its data; a file may be cut off", name));
    return bytes.substr(offset, length);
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

/// A URI is percent-encoded: "my%20car.bin" means "my car.bin". But some exporters forget to encode it, so a file with
/// exactly the written name is tried first.
std::string fileNameOf(const std::string& uri, ModelLink::Kind kind, const ModelSource& source) {
    if (source.linker.leadsAnywhere(kind, uri)) return uri;
    std::string name;
    std::string_view rest = uri;
    while (!rest.empty()) {
        const std::optional<char> escaped = percentEscapeAt(rest);
        name += escaped.value_or(rest.front());
        rest.remove_prefix(escaped ? 3 : 1);
    }
    return name;
}

std::string_view GltfBuffers::load(std::size_t index, const std::string& uri) {
    if (buffers_.contains(index)) return buffers_.at(index);
    if (uri.starts_with("data:")) {
        embedded_[index] = fromDataUri(uri);
        buffers_[index] = embedded_[index];
    } else {
        const std::string name = fileNameOf(uri, ModelLink::Kind::Data, source_);
        const ModelLink& link = source_.linker.follow(ModelLink::Kind::Data, name);
        if (!link.file) throw std::invalid_argument(fmt::format("its data is in {}, which is missing", inQuotes(name)));
        buffers_[index] = contentsOf(link.file->path);
    }
    return buffers_.at(index);
}

std::string_view GltfBuffers::contentsOf(const fs::path& file) {
    const fs::path key = source_.loading.files.source().realPath(file);
    if (files_.contains(key)) return files_.at(key);
    files_.emplace(key, source_.read(file));
    bytesInFiles_ += files_.at(key).size();
    if (bytesInFiles_ > maxModelBytes) throw tooLarge(source_.path, maxModelBytes);
    return files_.at(key);
}

}  // namespace mirrorlab
