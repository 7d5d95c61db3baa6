// freeglut drops the keys that it has no byte for. So each key event is put aside as Xlib receives it, and freeglut
// gets a press of Escape in its place. When freeglut reports that press, it is the real event's turn.
#include <GL/freeglut.h>
#include <GL/glx.h>
#include <xkbcommon/xkbcommon-compose.h>

#include <array>
#include <cstdlib>
#include <deque>
#include <map>
#include <utility>

#include "app/platform/input.hpp"
// This comes last, because it makes macros of min and max.
#include <X11/Xlibint.h>

namespace mirrorlab {
namespace {

std::string nameOfKeysym(KeySym symbol) {
    if (symbol >= XK_F1 && symbol <= XK_F12) return "F" + std::to_string(symbol - XK_F1 + 1);
    static const std::map<KeySym, std::string> names{{XK_Left, "Left"},
                                                     {XK_KP_Left, "Left"},
                                                     {XK_Right, "Right"},
                                                     {XK_KP_Right, "Right"},
                                                     {XK_Up, "Up"},
                                                     {XK_KP_Up, "Up"},
                                                     {XK_Down, "Down"},
                                                     {XK_KP_Down, "Down"},
                                                     {XK_Prior, "PageUp"},
                                                     {XK_KP_Prior, "PageUp"},
                                                     {XK_Next, "PageDown"},
                                                     {XK_KP_Next, "PageDown"},
                                                     {XK_Home, "Home"},
                                                     {XK_KP_Home, "Home"},
                                                     {XK_End, "End"},
                                                     {XK_KP_End, "End"},
                                                     {XK_Return, "Enter"},
                                                     {XK_KP_Enter, "Enter"},
                                                     {XK_Delete, "Delete"},
                                                     {XK_KP_Delete, "Delete"},
                                                     {XK_BackSpace, "Backspace"},
                                                     {XK_ISO_Left_Tab, "Tab"},
                                                     {XK_Tab, "Tab"},
                                                     {XK_Escape, "Esc"}};
    const auto found = names.find(symbol);
    return found == names.end() ? "" : found->second;
}

/// X repeats a key by releasing it and pressing it again at the very same time.
bool makeARepeat(const XKeyEvent& first, const XKeyEvent& second) {
    const bool isUpAndDown = first.type == KeyRelease && second.type == KeyPress && first.keycode == second.keycode;
    const bool hasTime = first.time != CurrentTime;  // one that another program has sent may have none
    return isUpAndDown && hasTime && first.time == second.time;
}

/// Joins a dead key, or the Compose key, and the keys after it into one letter.
class Composer {
public:
    Composer() {
        const std::unique_ptr<xkb_context, decltype(&xkb_context_unref)> context(
            xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
        // Nearly every language uses this table, and the user's own ~/.XCompose is read with it.
        xkb_compose_table* table =
            xkb_compose_table_new_from_locale(context.get(), "en_US.UTF-8", XKB_COMPOSE_COMPILE_NO_FLAGS);
        if (table != nullptr) state_.reset(xkb_compose_state_new(table, XKB_COMPOSE_STATE_NO_FLAGS));
        xkb_compose_table_unref(table);
    }

    std::string textAfter(xkb_keysym_t symbol) {
        std::array<char, 64> text{};
        const bool isFed = state_ && xkb_compose_state_feed(state_.get(), symbol) == XKB_COMPOSE_FEED_ACCEPTED;
        if (isFed && xkb_compose_state_get_status(state_.get()) != XKB_COMPOSE_NOTHING)
            xkb_compose_state_get_utf8(state_.get(), text.data(), text.size());
        else
            xkb_keysym_to_utf8(symbol, text.data(), text.size());
        return text.data();
    }

private:
    std::unique_ptr<xkb_compose_state, decltype(&xkb_compose_state_unref)> state_{nullptr, xkb_compose_state_unref};
};

class KeyboardListener {
public:
    explicit KeyboardListener(std::function<void(const KeyStroke&)> onStroke) : onStroke_(std::move(onStroke)) {
        Display* display = glXGetCurrentDisplay();
        escapeCode_ = XKeysymToKeycode(display, XK_Escape);
        current = this;
        for (const int type : {KeyPress, KeyRelease, ButtonPress}) XESetWireToEvent(display, type, receive);
        glutKeyboardFunc([](unsigned char, int, int) {
            if (current != nullptr) current->deliverNext();
        });
    }
    KeyboardListener(const KeyboardListener&) = delete;
    KeyboardListener& operator=(const KeyboardListener&) = delete;
    ~KeyboardListener() { current = nullptr; }

private:
    /// Xlib calls this in the middle of any of its work, so it must not call Xlib itself.
    static Bool receive(Display* display, XEvent* event, xEvent* fromServer) {
        const Bool isKept = _XWireToEvent(display, event, fromServer);
        if (current == nullptr || event->xany.window != current->window_) return isKept;
        if (event->type == ButtonPress) {
            event->xbutton.state &= ~static_cast<unsigned>(LockMask);  // freeglut would take Caps Lock for Shift
            return isKept;
        }
        current->waiting_.push_back(event->xkey);
        event->type = KeyPress;
        event->xkey.keycode = current->escapeCode_;
        event->xkey.state = 0;
        return isKept;
    }

    void deliverNext() {
        if (waiting_.empty()) return;
        XKeyEvent event = waiting_.front();
        waiting_.pop_front();
        if (event.type == KeyRelease) lastRelease_ = event;
        if (!waiting_.empty() && makeARepeat(event, waiting_.front())) return;  // the key is still down

        KeySym symbol = NoSymbol;
        std::array<char, 8> unused{};
        XLookupString(&event, unused.data(), unused.size(), &symbol, nullptr);

        constexpr int firstKeycode = 8;
        KeyStroke stroke{kindOf(event), static_cast<int>(event.keycode) - firstKeycode, nameOfKeysym(symbol)};
        stroke.shift = (event.state & ShiftMask) != 0;
        stroke.ctrl = (event.state & ControlMask) != 0;
        if (stroke.kind != KeyStroke::Kind::Release) {
            const std::string text = composer_.textAfter(static_cast<xkb_keysym_t>(symbol));
            if (stroke.name.empty()) stroke.character = xkb_keysym_to_utf32(static_cast<xkb_keysym_t>(symbol));
            if (stroke.name.empty() && !stroke.ctrl) stroke.text = text;
        }
        onStroke_(stroke);
    }

    KeyStroke::Kind kindOf(const XKeyEvent& event) const {
        if (event.type == KeyRelease) return KeyStroke::Kind::Release;
        return makeARepeat(lastRelease_, event) ? KeyStroke::Kind::Repeat : KeyStroke::Kind::Press;
    }

    static inline KeyboardListener* current = nullptr;

    std::function<void(const KeyStroke&)> onStroke_;
    ::Window window_ = glXGetCurrentDrawable();
    KeyCode escapeCode_ = 0;
    std::deque<XKeyEvent> waiting_;
    XKeyEvent lastRelease_{};
    Composer composer_;
};

}  // namespace

std::shared_ptr<void> listenToKeyboard(std::function<void(const KeyStroke&)> onStroke) {
    return std::make_shared<KeyboardListener>(std::move(onStroke));
}

bool keysMayBeHeld() {
    Display* display = glXGetCurrentDisplay();
    if (display == nullptr) return true;
    std::array<char, 32> down{};
    XQueryKeymap(display, down.data());
    return down != decltype(down){};
}

}  // namespace mirrorlab
