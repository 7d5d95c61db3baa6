#include "app/window/key_names.hpp"

#include "gl/glut_window.hpp"
#include "text/text.hpp"

namespace mirrorlab {

std::string nameOfKey(unsigned char character) {
    switch (character) {
        case '\b': return "Backspace";
        case '\t': return "Tab";
        case '\r': return "Enter";
        case 0x1B: return "Esc";
        case ' ': return "Space";
        case ',': return "Comma";
        case '.': return "Period";
        case 0x7F: return "Delete";
        default: break;
    }
    if (const std::string letter = nameOfLetterUnderCtrl(character); !letter.empty()) return "Ctrl+" + letter;
    return lowerCase(std::string(1, static_cast<char>(character)));  // a letter pressed as w may be released as W
}

std::string nameOfSpecialKey(int code) {
    if (code >= GLUT_KEY_F1 && code <= GLUT_KEY_F12) return fmt::format("F{}", code - GLUT_KEY_F1 + 1);
    switch (code) {
        case GLUT_KEY_LEFT: return "Left";
        case GLUT_KEY_RIGHT: return "Right";
        case GLUT_KEY_UP: return "Up";
        case GLUT_KEY_DOWN: return "Down";
        case GLUT_KEY_PAGE_UP: return "PageUp";
        case GLUT_KEY_PAGE_DOWN: return "PageDown";
        case GLUT_KEY_HOME: return "Home";
        case GLUT_KEY_END: return "End";
        default: return "";
    }
}

std::string nameOfLetterUnderCtrl(unsigned char character) {
    return character >= 1 && character <= 26 ? std::string(1, static_cast<char>('a' + character - 1)) : "";
}

bool isShiftKey(int code) { return code == GLUT_KEY_SHIFT_L || code == GLUT_KEY_SHIFT_R; }

}  // namespace mirrorlab
