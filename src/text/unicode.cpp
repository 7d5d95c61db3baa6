#include "text/unicode.hpp"

#include <utf8proc.h>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace mirrorlab {
namespace {

/// Applies utf8proc's options, such as case folding, to a text. Gives nothing if the text is not valid UTF-8.
std::optional<std::string> mapped(std::string_view text, int options) {
    // utf8proc_map does all this in one call. But on Windows, only the library's own DLL may free the memory that it
    // returns, so we bring our own.
    const auto flags = static_cast<utf8proc_option_t>(options);
    std::vector<utf8proc_int32_t> letters(4 * text.size() + 1);
    const utf8proc_ssize_t count = utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                      std::ssize(text), letters.data(), std::ssize(letters), flags);
    if (count < 0 || count >= std::ssize(letters)) return std::nullopt;
    const utf8proc_ssize_t size = utf8proc_reencode(letters.data(), count, flags);
    return std::string(reinterpret_cast<const char*>(letters.data()), static_cast<std::size_t>(size));
}

}  // namespace

std::string asUtf8(std::string_view bytes) {
    if (mapped(bytes, 0)) return std::string(bytes);

    // In Windows-1252, the bytes 0x80 to 0x9F mean these characters. Every other byte is its own Unicode code point,
    // as are the five that it leaves unused. So different bytes always give different text.
    constexpr std::u16string_view from0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    std::string text;
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        std::array<utf8proc_uint8_t, 4> encoded{};
        const bool isInTable = byte >= 0x80 && byte < 0xA0;
        const utf8proc_int32_t codePoint = isInTable ? from0x80[byte - 0x80U] : byte;
        const utf8proc_ssize_t size = utf8proc_encode_char(codePoint, encoded.data());
        text.append(encoded.begin(), encoded.begin() + size);
    }
    return text;
}

std::string foldedName(std::string_view bytes) {
    return mapped(asUtf8(bytes), UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD).value_or("");
}

}  // namespace mirrorlab
