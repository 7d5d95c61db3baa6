#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "gl/gl.hpp"
#include "scene/frame.hpp"

struct ImGuiContext;

namespace mirrorlab {

/// The two sizes of the window's one font, in pixels to the em.
struct FontSizes {
    int text;
    int fine;  // "fine print": code, hints, the help and the editor

    bool operator==(const FontSizes&) const = default;
};

/// They grow with the window, and with the setting. The desktop's scaling raises the smallest sizes.
FontSizes fontSizesFor(const Viewport& window, TextSize setting, double desktopScale = 1);

/// Dear ImGui, joined to our input and to the current GL context. All that differs between its versions is here.
class Gui {
public:
    /// A box learns its size in one frame, and its place in the next.
    static constexpr int layoutPasses = 3;

    explicit Gui(FontSizes sizes);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    FontSizes sizes() const { return sizes_; }

    /// The fine one is in use unless this is pushed.
    static void pushTextFont();
    /// A texture whose bottom row comes first, as GL draws them.
    static void image(GLuint texture, const Viewport& size);

    // Each of these takes effect in the next frame.
    static void movePointer(Vec2 position);
    static void setButton(bool isDown);
    static void turnWheel(int notches);
    static void setModifiers(bool ctrl, bool shift);
    static void type(const std::string& text);
    /// Named as the commands name them.
    static void setKey(const std::string& key, bool isDown);

    void frame(const Viewport& window, const std::function<void()>& layOut);
    /// The last frame, over what is in the window.
    static void paint();

private:
    FontSizes sizes_;
    ImGuiContext* context_;
    std::chrono::steady_clock::time_point lastFrame_ = std::chrono::steady_clock::now();
};

}  // namespace mirrorlab
