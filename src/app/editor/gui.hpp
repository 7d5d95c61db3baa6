#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "gl/gl.hpp"
#include "scene/frame.hpp"

struct ImGuiContext;

namespace mirrorlab {

/// Dear ImGui, joined to our input and to the current GL context. All that differs between its versions is here.
class Gui {
public:
    /// `scale` is 1 for letters of 13 pixels.
    explicit Gui(float scale);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    float scale() const { return scale_; }

    // Each of these takes effect in the next frame.
    static void movePointer(Vec2 position);
    static void setButton(bool isDown);
    static void turnWheel(int notches);
    static void setModifiers(bool ctrl, bool shift);
    static void type(unsigned char character);
    /// Named as the commands name them.
    static void setKey(const std::string& key, bool isDown);

    void frame(const Viewport& window, const std::function<void()>& layOut);
    /// The last frame, over what is in the window.
    void paint(const Viewport& window) const;

private:
    float scale_;
    ImGuiContext* context_;
    GlTexture font_;
    std::chrono::steady_clock::time_point lastFrame_ = std::chrono::steady_clock::now();
};

}  // namespace mirrorlab
