#pragma once

#include <map>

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
    void point(int x, int y);

    void key(const KeyStroke& stroke);
    void hover(int x, int y);
    void drag(int x, int y);
    void wheel(int wheel, int direction, int x, int y);
    void button(int which, int state, int x, int y);

    Input& input_;
    Overlay& overlay_;
    Act act_;
    Vec2 pointer_{-100, -100};
    std::map<int, std::string> namesOfKeysDown_;  // by scan code
    std::shared_ptr<void> keyboard_;
};

}  // namespace mirrorlab
