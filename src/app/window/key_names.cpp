#include "app/window/key_names.hpp"

#include <array>
#include <cstddef>
#include <string_view>

#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// 0 if there is no character in that place.
char americanCharacterAt(int scanCode, bool shift) {
    struct Row {
        int firstScanCode;
        std::string_view plain;
        std::string_view shifted;
    };
    constexpr std::array<Row, 4> rows{{{2, "1234567890-=", "!@#$%^&*()_+"},
                                       {16, "qwertyuiop[]", "QWERTYUIOP{}"},
                                       {30, "asdfghjkl;'", "ASDFGHJKL:\""},
                                       {44, "zxcvbnm,./", "ZXCVBNM<>?"}}};
    for (const Row& row : rows) {
        const int place = scanCode - row.firstScanCode;
        if (place >= 0 && place < std::ssize(row.plain))
            return (shift ? row.shifted : row.plain)[static_cast<std::size_t>(place)];
    }
    return 0;
}

}  // namespace

std::string nameOfKey(const KeyStroke& stroke) {
    if (!stroke.name.empty()) return stroke.name;
    const bool isAscii = stroke.character < 0x80;
    const char character =
        isAscii ? static_cast<char>(stroke.character) : americanCharacterAt(stroke.scanCode, stroke.shift);
    switch (character) {
        case 0: return "";
        case ' ': return "Space";
        case ',': return "Comma";
        case '.': return "Period";
        default: break;
    }
    const std::string name = lowerCase(std::string(1, character));
    const bool isLetter = name >= "a" && name <= "z";
    return stroke.ctrl && isLetter ? "Ctrl+" + name : name;
}

}  // namespace mirrorlab
