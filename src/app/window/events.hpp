#pragma once

#include <set>

#include "app/overlay/overlay.hpp"
#include "ui/input.hpp"

namespace mirrorlab {

/// Takes the keys and the mouse of the current GLUT window to the overlay, and those that it leaves to `Input`.
class Events {
public:
    /// Runs what may change the workbench.
    using Act = std::function<void(const std::function<void()>&)>;

    Events(Input& input, Overlay& overlay, Act act);
    Events(const Events&) = delete;
    Events& operator=(const Events&) = delete;
    ~Events() = default;

    Vec2 pointer() const { return pointer_; }
    /// Lets go of keys whose release went to another window.
    void checkHeldKeys();

private:
    bool shiftIsDown() const;
    void point(int x, int y);
    void press(const std::string& key, unsigned char character);

    void keyDown(unsigned char character, int x, int y);
    void keyUp(unsigned char character, int x, int y);
    void specialDown(int code, int x, int y);
    void specialUp(int code, int x, int y);
    void hover(int x, int y);
    void drag(int x, int y);
    void wheel(int wheel, int direction, int x, int y);
    void button(int which, int state, int x, int y);

    Input& input_;
    Overlay& overlay_;
    Act act_;
    Vec2 pointer_{-100, -100};
    std::set<int> shiftKeysDown_;
};

}  // namespace mirrorlab
