#include "tests/support/desktop.hpp"

#include "text/text.hpp"
// Xlib's macros would spoil the headers above.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace mirrorlab {

Desktop::Desktop(const fs::path& folder, int width, int height)
    : folder_(folder),
      width_(width),
      height_(height),
      server_({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
               fmt::format("{}x{}x24", width, height)},
              folder, "xvfb") {
    if (!eventually([&] { return server_.output().ends_with('\n'); }))
        throw std::runtime_error("Xvfb did not start: " + server_.errors());
    display_ = fmt::format(":{}", std::stoi(server_.output()));
}

Arguments Desktop::on(const Arguments& command) const {
    // GLX unloads the driver before LeakSanitizer looks, so what the driver keeps could not be told from a leak.
    Arguments all{"env", "DISPLAY=" + display_, "ASAN_OPTIONS=detect_leaks=0",
                  "XDG_STATE_HOME=" + toText(folder_ / "state")};
    all.insert(all.end(), command.begin(), command.end());
    return all;
}

std::string Desktop::xdotool(const Arguments& arguments) const {
    Arguments command = on({"xdotool"});
    command.insert(command.end(), arguments.begin(), arguments.end());
    Process process(command, folder_, "xdotool");
    if (process.wait() == 127) throw std::runtime_error("xdotool is not installed");
    return process.output();
}

void Desktop::pickFromMenu(int entry) const {
    xdotool({"mousemove", "20", "20", "click", "3", "sleep", "0.3", "mousemove", "60",
             fmt::format("{}", 20 + 14 + 25 * entry), "sleep", "0.3", "click", "1"});
}

std::string Desktop::title() const { return xdotool({"search", "--name", "mirrorlab - ", "getwindowname"}); }

void Desktop::closeWindow() const {
    Display* display = XOpenDisplay(display_.c_str());
    if (display == nullptr) throw std::runtime_error("cannot reach Xvfb");
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = std::stoul(xdotool({"search", "--name", "mirrorlab - "}));
    event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(display, "WM_DELETE_WINDOW", False));
    XSendEvent(display, event.xclient.window, False, NoEventMask, &event);
    XCloseDisplay(display);
}

Image Desktop::screenshot() const {
    Display* display = XOpenDisplay(display_.c_str());
    if (display == nullptr) throw std::runtime_error("cannot reach Xvfb");
    XImage* screen = XGetImage(display, XDefaultRootWindow(display), 0, 0, static_cast<unsigned>(width_),
                               static_cast<unsigned>(height_), AllPlanes, ZPixmap);
    Image image(width_, height_);
    for (int y = 0; y < height_; ++y)
        for (int x = 0; x < width_; ++x) {
            const unsigned long rgb = XGetPixel(screen, x, y);
            image.at(x, y) = {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                              static_cast<std::uint8_t>(rgb)};
        }
    XDestroyImage(screen);
    XCloseDisplay(display);
    return image;
}

}  // namespace mirrorlab
