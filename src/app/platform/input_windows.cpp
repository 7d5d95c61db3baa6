// The window's messages pass through a function of ours before freeglut's, and that keeps the keyboard's for itself.
#include <windows.h>

#include <cstddef>
#include <map>
#include <utility>

#include "app/platform/input.hpp"

namespace mirrorlab {
namespace {

std::string nameOfVirtualKey(WPARAM key) {
    if (key >= VK_F1 && key <= VK_F12) return "F" + std::to_string(key - VK_F1 + 1);
    static const std::map<WPARAM, std::string> names{
        {VK_LEFT, "Left"},      {VK_RIGHT, "Right"}, {VK_UP, "Up"},     {VK_DOWN, "Down"},    {VK_PRIOR, "PageUp"},
        {VK_NEXT, "PageDown"},  {VK_HOME, "Home"},   {VK_END, "End"},   {VK_RETURN, "Enter"}, {VK_DELETE, "Delete"},
        {VK_BACK, "Backspace"}, {VK_TAB, "Tab"},     {VK_ESCAPE, "Esc"}};
    const auto found = names.find(key);
    return found == names.end() ? "" : found->second;
}

std::string utf8Of(const std::wstring& wide) {
    std::string text(3 * wide.size(), '\0');
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                         static_cast<int>(text.size()), nullptr, nullptr);
    text.resize(static_cast<std::size_t>(size));
    return text;
}

/// When a key goes down, what it types is already waiting as messages. Taken from there it is UTF-16, and has been
/// through no code page.
std::wstring takeTypedText(HWND window) {
    std::wstring text;
    MSG message{};
    while (PeekMessageW(&message, window, WM_CHAR, WM_CHAR, PM_REMOVE) != FALSE)
        if (message.wParam >= ' ') text += static_cast<wchar_t>(message.wParam);
    return text;
}

bool isDown(int virtualKey) { return GetKeyState(virtualKey) < 0; }

KeyStroke pressOf(HWND window, WPARAM key, LPARAM details) {
    const bool wasDown = (HIWORD(details) & KF_REPEAT) != 0;
    KeyStroke stroke{wasDown ? KeyStroke::Kind::Repeat : KeyStroke::Kind::Press};
    stroke.name = nameOfVirtualKey(key);
    stroke.shift = isDown(VK_SHIFT);
    stroke.ctrl = isDown(VK_CONTROL) && !isDown(VK_MENU);  // AltGr counts as both

    const std::wstring text = takeTypedText(window);
    if (!stroke.name.empty()) return stroke;
    stroke.text = utf8Of(text);
    if (!text.empty()) stroke.character = text.back();
    // A letter key has the code of its Latin letter, in any layout.
    if (stroke.ctrl && key >= 'A' && key <= 'Z') stroke.character = static_cast<char32_t>(key);
    return stroke;
}

class KeyboardListener {
public:
    explicit KeyboardListener(std::function<void(const KeyStroke&)> onStroke) : onStroke_(std::move(onStroke)) {
        current = this;
        const LONG_PTR before =
            SetWindowLongPtrW(WindowFromDC(wglGetCurrentDC()), GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(&receive));
        toFreeglut = reinterpret_cast<WNDPROC>(before);
    }
    KeyboardListener(const KeyboardListener&) = delete;
    KeyboardListener& operator=(const KeyboardListener&) = delete;
    ~KeyboardListener() { current = nullptr; }

private:
    static LRESULT CALLBACK receive(HWND window, UINT message, WPARAM key, LPARAM details) {
        const bool isRelease = message == WM_KEYUP || message == WM_SYSKEYUP;
        const bool isTextAlone = message == WM_CHAR || message == WM_IME_CHAR;  // as an input method sends it
        if (current == nullptr || (message != WM_KEYDOWN && !isRelease && !isTextAlone))
            return CallWindowProcW(toFreeglut, window, message, key, details);

        KeyStroke stroke;
        if (isRelease) stroke.kind = KeyStroke::Kind::Release;
        if (message == WM_KEYDOWN) stroke = pressOf(window, key, details);
        if (isTextAlone && key >= ' ') stroke.text = utf8Of({static_cast<wchar_t>(key)});
        if (!isTextAlone) stroke.scanCode = HIWORD(details) & (KF_EXTENDED | 0xFF);
        current->onStroke_(stroke);
        return message == WM_SYSKEYUP ? DefWindowProcW(window, message, key, details) : 0;
    }

    static inline KeyboardListener* current = nullptr;
    static inline WNDPROC toFreeglut = nullptr;

    std::function<void(const KeyStroke&)> onStroke_;
};

}  // namespace

std::shared_ptr<void> listenToKeyboard(std::function<void(const KeyStroke&)> onStroke) {
    return std::make_shared<KeyboardListener>(std::move(onStroke));
}

bool keysMayBeHeld() { return GetFocus() != nullptr; }

std::optional<Clipboard> clipboardForGui() { return std::nullopt; }

}  // namespace mirrorlab
