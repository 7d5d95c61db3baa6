// The keyboard and the clipboard of the current GLUT window. GLUT gives only one byte for a key. That is too little for
// most languages, and does not tell a held key from a new press. So the keys are taken from the system itself.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace mirrorlab {

struct KeyStroke {
    enum class Kind { Press, Repeat, Release };

    Kind kind = Kind::Press;
    int scanCode = 0;        // the key's place on the keyboard, in any layout
    std::string name{};      // of a key such as F2, Left or Enter; empty for one that stands for a character
    char32_t character = 0;  // that it stands for, even under Ctrl; 0 for none
    std::string text{};      // that it types, in UTF-8; after a dead key, that has the accent
    bool shift = false;
    bool ctrl = false;
};

/// Calls `onStroke` from GLUT's loop, in order with the mouse's events, for as long as the result lives. There can be
/// one listener at a time.
std::shared_ptr<void> listenToKeyboard(std::function<void(const KeyStroke&)> onStroke);

/// False once no more releases can be expected, as when a key was let go in another window.
bool keysMayBeHeld();

/// The text that programs share by copying and pasting, in UTF-8.
struct Clipboard {
    std::string (*read)();
    void (*write)(const std::string& text);
};

/// Nothing, on a system whose clipboard Dear ImGui knows by itself.
std::optional<Clipboard> clipboardForGui();

}  // namespace mirrorlab
