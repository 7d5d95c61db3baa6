#pragma once

#include <deque>
#include <exception>

#include "game/engine_setup.hpp"
#include "game/keys.hpp"
#include "io/loading.hpp"
#include "scene/scene.hpp"
#include "scene/settings.hpp"

namespace mirrorlab {

class LiveScene;

/// A student's program, as the engine sees it: its scene, its clock, and the functions that it wants called.
/// It knows nothing of windows, so `render` plays it just as the window does.
class RunningGame {
public:
    static constexpr int stepsPerSecond = 60;

    struct MenuEntry {
        std::string label;
        std::function<void()> action;
        const bool* isOn = nullptr;  // for a switch
    };

    /// `level` may be empty.
    RunningGame(const fs::path& level, EngineSetup setup);
    RunningGame(const RunningGame&) = delete;
    RunningGame& operator=(const RunningGame&) = delete;
    ~RunningGame();

    // For `Game`.

    LiveScene& live() { return *live_; }
    void load(const fs::path& level);
    void onUpdate(std::function<void(double)> update) { updates_.push_back(std::move(update)); }
    void onKey(const std::string& key, std::function<void()> action);
    bool isDown(const std::string& key);
    /// It takes the place of an entry that has the same label.
    void addMenuEntry(MenuEntry entry);
    void quit() { hasEnded_ = true; }
    double time() const { return static_cast<double>(steps_) / stepsPerSecond; }

    std::string text;            // to be shown over the picture
    Vec2 pointer{0.5, 0.5};      // as a share of the picture
    std::optional<Camera> view;  // the window's, which the player may have taken over
    double aspect = 16.0 / 9;    // of the picture
    fs::path sourceFile;         // that has the program's `Game`

    // For the window, and for `render`. None of these throws: a mistake of the program ends it, and is kept.

    /// To be called before anything below.
    void start();
    /// Takes steps until the clock has reached that time. It plays the script on the way.
    void runUntil(double seconds);
    /// Takes the steps for that much real time. If they are too slow for that, the game slows down.
    void catchUp(double elapsedSeconds);
    /// To be called before the first step.
    void setScript(std::vector<KeyEvent> events) { script_ = std::move(events); }
    const std::vector<KeyEvent>& script() const { return script_; }

    bool hasAskedAbout(std::string_view key) const { return keys_.contains(key); }
    void press(const std::string& key);
    /// For a key that was already down when the program first asked about it.
    void hold(const std::string& key) { keysDown_.insert(key); }
    void release(const std::string& key) { keysDown_.erase(key); }
    const std::deque<MenuEntry>& menu() const { return menu_; }
    void chooseMenuEntry(std::size_t index);
    void chooseCamera(std::size_t index);
    void takeEdits(const std::string& levelText);

    bool hasEnded() const { return hasEnded_; }
    /// Throws std::runtime_error if it has ended with a mistake.
    void throwIfFailed() const;

    /// Unless the game has failed, it is ready to be drawn.
    const Scene& scene() const;
    const Settings& settings() const;
    Loading& loading();
    /// Grows whenever the scene changes, except by its clock.
    std::size_t revision() const;
    /// Empty if the program has started from no file.
    const fs::path& levelFile() const { return levelFile_; }
    const std::string& levelText() const;
    /// How many levels it has loaded.
    std::size_t levelCount() const { return levelCount_; }

private:
    void step();
    void playScript();
    void pressNow(const std::string& key);
    /// Runs some of the program's code, and then makes the scene ready to be drawn.
    void call(const std::function<void()>& code);

    std::unique_ptr<LiveScene> live_;
    fs::path levelFile_;
    std::size_t levelCount_ = 0;
    std::uint64_t steps_ = 0;
    double unspentSeconds_ = 0;

    // A function may add others while it runs, and a deque does not move it then.
    std::deque<std::function<void(double)>> updates_;
    std::map<std::string, std::deque<std::function<void()>>, std::less<>> keys_;  // that it has asked about
    std::deque<MenuEntry> menu_;

    std::set<std::string> keysDown_;
    std::set<std::string> keysTapped_;  // since the last step, which must see even the shortest press
    std::vector<KeyEvent> script_;
    std::size_t eventsPlayed_ = 0;

    bool hasEnded_ = false;
    std::optional<std::string> failure_;
};

/// One line that says what was thrown.
std::string describeException(const std::exception_ptr& thrown);

}  // namespace mirrorlab
