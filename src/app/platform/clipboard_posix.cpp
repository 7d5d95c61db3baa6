// X keeps no copied text. The program that copied it "owns" the clipboard, and sends the text to whoever asks.
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <poll.h>

#include <array>
#include <cstddef>
#include <thread>

#include "app/platform/input.hpp"

namespace mirrorlab {
namespace {

/// A connection of its own, because freeglut would take the clipboard's events from the window's.
struct ClipboardClient {
    Atom atom(const char* name) const { return XInternAtom(display.get(), name, False); }

    std::shared_ptr<Display> display;
    ::Window window;  // never shown
};

std::optional<ClipboardClient> connectToClipboard() {
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) return std::nullopt;
    const ::Window window = XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    return ClipboardClient{{display, XCloseDisplay}, window};
}

std::string readClipboard() {
    const std::optional<ClipboardClient> client = connectToClipboard();
    if (!client) return "";
    Display* display = client->display.get();
    const Atom mailbox = client->atom("MIRRORLAB_PASTE");
    XConvertSelection(display, client->atom("CLIPBOARD"), client->atom("UTF8_STRING"), mailbox, client->window,
                      CurrentTime);

    constexpr int patienceMs = 1000;  // the owner may hang
    pollfd connection{XConnectionNumber(display), POLLIN, 0};
    XEvent answer{};
    while (XCheckTypedEvent(display, SelectionNotify, &answer) == False)
        if (poll(&connection, 1, patienceMs) <= 0) return "";

    constexpr long mostWords = 1 << 18;  // of four bytes
    Atom type = None;
    int bitsOfItem = 0;
    unsigned long size = 0;
    unsigned long sizeLeft = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(display, client->window, mailbox, 0, mostWords, True, AnyPropertyType, &type, &bitsOfItem, &size,
                       &sizeLeft, &bytes);
    const std::unique_ptr<unsigned char, decltype(&XFree)> owner(bytes, XFree);
    return bitsOfItem == 8 ? std::string(bytes, bytes + size) : "";
}

void answerRequest(const ClipboardClient& client, const XSelectionRequestEvent& request, const std::string& text) {
    const auto send = [&](Atom type, int bitsOfItem, const void* items, std::size_t count) {
        XChangeProperty(request.display, request.requestor, request.property, type, bitsOfItem, PropModeReplace,
                        static_cast<const unsigned char*>(items), static_cast<int>(count));
    };
    const Atom utf8 = client.atom("UTF8_STRING");
    const std::array offered{utf8, client.atom("TARGETS")};
    const bool canAnswer = request.property != None && (request.target == offered[0] || request.target == offered[1]);
    if (canAnswer && request.target == utf8) send(utf8, 8, text.data(), text.size());
    if (canAnswer && request.target != utf8) send(XA_ATOM, 32, offered.data(), offered.size());

    XEvent answer{};
    answer.xselection.type = SelectionNotify;
    answer.xselection.requestor = request.requestor;
    answer.xselection.selection = request.selection;
    answer.xselection.target = request.target;
    answer.xselection.property = canAnswer ? request.property : None;
    answer.xselection.time = request.time;
    XSendEvent(request.display, request.requestor, False, NoEventMask, &answer);
}

/// Until something else is copied.
void serveClipboard(const ClipboardClient& client, const std::string& text) {
    XEvent event{};
    while (event.type != SelectionClear) {
        XNextEvent(client.display.get(), &event);
        if (event.type == SelectionRequest) answerRequest(client, event.xselectionrequest, text);
    }
}

/// The program that asks may be gone before it gets its answer. Xlib would end ours for that.
void forgiveVanishedWindows() {
    static XErrorHandler usual = nullptr;
    if (usual != nullptr) return;
    usual = XSetErrorHandler([](Display* display, XErrorEvent* error) {
        return error->error_code == BadWindow ? 0 : usual(display, error);
    });
}

void writeClipboard(const std::string& text) {
    const std::optional<ClipboardClient> client = connectToClipboard();
    if (!client) return;
    forgiveVanishedWindows();
    XSetSelectionOwner(client->display.get(), client->atom("CLIPBOARD"), client->window, CurrentTime);
    XSync(client->display.get(), False);
    std::thread(serveClipboard, *client, text).detach();
}

}  // namespace

std::optional<Clipboard> clipboardForGui() { return Clipboard{readClipboard, writeClipboard}; }

}  // namespace mirrorlab
