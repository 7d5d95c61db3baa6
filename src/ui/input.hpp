#pragma once

#include "ui/commands.hpp"
#include "ui/gizmo.hpp"

namespace mirrorlab {

enum class Drag { Turn, Pan };

/// Turns the keys and the mouse into commands and camera moves. Positions are in pixels from the top left.
class Input {
public:
    Input(Workbench& bench, Host& host) : bench_(bench), host_(host) {}

    /// A letter is named in lower case. A key that means nothing with Shift means what it does without.
    void press(const std::string& key, bool shift);
    void release(const std::string& key);
    // For when releases will not arrive, as while a menu is open.
    void releaseKeys();
    void releaseAll();
    bool holdsKeys() const { return !held_.empty(); }
    bool holdsButton() const { return grip_.has_value(); }
    void advance(double elapsed);

    void buttonDown(Drag drag, Vec2 position);
    void buttonUp(Vec2 position);
    void pointerMoved(Vec2 position);
    void wheel(int notches);

private:
    struct Held {
        const Command* command;
        double seconds = 0;
        std::optional<double> secondsUp{};  // a keyboard repeats a key by releasing it for a moment
    };
    struct Grip {
        Drag drag;
        Vec2 last;
        std::optional<GizmoDrag> handle{};
        bool moved = false;
    };

    void pressForQuestion(Question& question, const std::string& key);
    /// The mouse steers the camera that is being looked through.
    CameraRig& rigInUse() { return bench_.observer ? bench_.observer->rig : bench_.rig; }

    Workbench& bench_;
    Host& host_;
    std::map<std::string, Held> held_;
    std::optional<Grip> grip_;
};

}  // namespace mirrorlab
