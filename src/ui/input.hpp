#pragma once

#include <map>

#include "ui/commands.hpp"
#include "ui/gizmo.hpp"

namespace mirrorlab {

enum class Drag { Turn, Pan };

/// Turns the keys and the mouse into commands and camera moves. Positions are in pixels from the top left.
/// A move by a held key or by the gizmo is a drag of the `EditSession`, which is committed when the user lets go.
class Input {
public:
    Input(Workbench& bench, Host& host) : bench_(bench), host_(host) {}

    /// A letter is named in lower case. A key that means nothing with Shift means what it does without.
    void press(const std::string& key, bool shift);
    /// The keyboard repeats a key that is held. Only the keys that move things act on that.
    void repeat(const std::string& key, bool shift);
    void release(const std::string& key);
    // For when releases will not arrive, as while a menu is open.
    void releaseKeys();
    void releaseAll();
    bool holdsKeys() const { return !heldKeys_.empty() || !gamesKeys_.empty(); }
    bool holdsButton() const { return mouseDrag_.has_value(); }
    /// Lets the keys that are held act for that long.
    void advance(double elapsedSeconds);

    void buttonDown(Drag kind, Vec2 position);
    void buttonUp(Vec2 position);
    void pointerMoved(Vec2 position);
    /// The pointer moves with no button down. Returns whether the picture may change.
    bool hover(Vec2 position);
    void wheel(int notches);

private:
    struct HeldKey {
        const Command* command;
        double seconds = 0;
    };
    struct MouseDrag {
        Drag kind;
        Vec2 last;
        std::optional<GizmoDrag> gizmo{};
        bool hasMoved = false;
        bool isOnPath = false;
    };

    const Command* commandFor(const std::string& key, bool shift) const;
    /// The name by which the game has asked about that key. Empty if the key is mirrorlab's.
    std::string nameInGame(const std::string& key, bool shift) const;
    void pointInGame(Vec2 position);
    void pressForQuestion(Question& question, const std::string& key);
    void commitIfLetGo();
    /// The mouse steers the camera that is being looked through.
    CameraRig& rigInUse();

    Workbench& bench_;
    Host& host_;
    std::map<std::string, HeldKey> heldKeys_;
    std::map<std::string, std::string> gamesKeys_;  // those that are down, each with its name in the game
    bool gameHasButton_ = false;
    std::optional<MouseDrag> mouseDrag_;
    Vec2 hoveredAt_;  // it stays where a drag began
};

}  // namespace mirrorlab
