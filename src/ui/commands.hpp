// The one table from which the menu, the keys, the on-screen help and --help are all made.
#pragma once

#include <functional>

#include "ui/workbench.hpp"

namespace mirrorlab {

/// What only the program around the workbench can do.
class Host {
public:
    virtual ~Host() = default;

    /// `then` is called once it is open, which may have to wait for an answer.
    virtual void openShipped(std::string_view name, const std::function<void()>& then) = 0;
    virtual void open(const fs::path& file) = 0;
    /// `starter` names a file in models/starters.
    virtual void openNew(std::string_view starter) = 0;
    /// The last scene that was not a shipped one.
    virtual void openOwn() = 0;
    virtual void switchUpAxis() = 0;
    virtual void playNextClip() = 0;
    /// To be called once before each frame. It does nothing unless a student's program is running.
    virtual void updateGame() = 0;
    virtual void save() = 0;
    virtual void saveAs(const fs::path& file) = 0;
    /// To be called a few times a second.
    virtual void keepRecoveryCopy() = 0;
    /// Offers the unsaved work of a window that ended without asking.
    virtual void offerRecovery() = 0;
    virtual void pack() = 0;
    virtual void switchRecording() = 0;
    virtual void switchFullScreen() = 0;
    virtual void saveScreenshot() = 0;
    virtual void saveReport() = 0;
    virtual void quit() = 0;
};

struct Invocation {
    Workbench& bench;
    Host& host;
    double seconds = 0.1;  // for how long a held key has acted
};

struct Command {
    std::string group;  // its heading in the help, and in the menu if that has it
    std::string label;
    std::string key;  // such as "r", "F2" or "Shift+Left"; empty if it is only in the menu
    std::function<void(const Invocation&)> run;
    std::function<std::string(const Workbench&)> state{};
    bool held = false;  // acts for as long as its key is down
    std::string otherKey{};

    /// Such as "Reflections: on  [r]".
    std::string labelIn(const Workbench& bench) const;
    /// Such as "F12 or F8".
    std::string keys() const { return otherKey.empty() ? key : key + " or " + otherKey; }
};

std::span<const Command> allCommands();
/// Null if the key does nothing.
const Command* commandForKey(std::string_view key);
/// For one of the menu entries that a student's program has added.
Command commandOfGame(const RunningGame& game, std::size_t entry);

/// The names of the scenes in models/, the default first.
std::span<const std::string_view> shippedScenes();

}  // namespace mirrorlab
