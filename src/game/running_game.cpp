#include "game/running_game.hpp"

#include <chrono>
#include <new>

#include "game/live_scene.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

constexpr double stepSeconds = 1.0 / RunningGame::stepsPerSecond;
constexpr double roundingSeconds = 1e-9;  // so that 0.1 + 0.2 is not later than 0.3

}  // namespace

RunningGame::RunningGame(const fs::path& level, EngineSetup setup)
    : live_(std::make_unique<LiveScene>(std::move(setup))) {
    load(level);
}

RunningGame::~RunningGame() = default;

void RunningGame::load(const fs::path& level) {
    live_->load(level);
    levelFile_ = level.empty() ? level : live_->home();
    ++levelCount_;
    view.reset();
}

void RunningGame::onKey(const std::string& key, std::function<void()> action) {
    requireKeyName(key);
    keys_[key].push_back(std::move(action));
}

bool RunningGame::isDown(const std::string& key) {
    if (!hasAskedAbout(key)) {
        requireKeyName(key);
        keys_.try_emplace(key);
    }
    return keysDown_.contains(key) || keysTapped_.contains(key);
}

void RunningGame::addMenuEntry(MenuEntry entry) {
    constexpr std::size_t mostEntries = 100;
    const auto hasSameLabel = [&](const MenuEntry& other) { return other.label == entry.label; };
    const auto same = std::find_if(menu_.begin(), menu_.end(), hasSameLabel);
    if (same != menu_.end())
        *same = std::move(entry);
    else if (menu_.size() < mostEntries)
        menu_.push_back(std::move(entry));
    else
        throw std::runtime_error(fmt::format("the menu would pass the limit of {} entries", mostEntries));
}

void RunningGame::call(const std::function<void()>& code) {
    if (hasEnded_) return;
    try {
        code();
        live_->refreshedScene();
    } catch (...) {
        failure_ = describeException(std::current_exception());
        hasEnded_ = true;
    }
}

void RunningGame::throwIfFailed() const {
    if (failure_) throw std::runtime_error(*failure_);
}

void RunningGame::start() {
    const bool hasQuit = std::exchange(hasEnded_, false);
    call([&] { live_->prepare(); });
    if (hasQuit) quit();
}

void RunningGame::step() {
    playScript();
    ++steps_;
    live_->setTime(time());
    const std::size_t count = updates_.size();
    for (std::size_t i = 0; i < count; ++i) updates_[i](stepSeconds);
    keysTapped_.clear();
    live_->settle();
    if (steps_ % stepsPerSecond == 0) live_->forgetUnused();
}

void RunningGame::runUntil(double seconds) {
    call([&] {
        while (!hasEnded_ && time() + stepSeconds <= seconds + roundingSeconds) step();
    });
}

void RunningGame::catchUp(double elapsedSeconds) {
    // Steps that were owed for ever would make each frame slower than the last. So what is not done in time is dropped.
    constexpr double mostOwed = 0.25;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    unspentSeconds_ = std::min(unspentSeconds_ + elapsedSeconds, mostOwed);
    call([&] {
        while (!hasEnded_ && unspentSeconds_ >= stepSeconds && std::chrono::steady_clock::now() < deadline) {
            unspentSeconds_ -= stepSeconds;
            step();
        }
    });
    unspentSeconds_ = std::min(unspentSeconds_, stepSeconds);
}

void RunningGame::playScript() {
    while (eventsPlayed_ < script_.size() && script_[eventsPlayed_].time <= time() + roundingSeconds) {
        const KeyEvent& event = script_[eventsPlayed_];
        ++eventsPlayed_;
        switch (event.kind) {
            case KeyEvent::Kind::Press: pressNow(event.key); break;
            case KeyEvent::Kind::Release: release(event.key); break;
            case KeyEvent::Kind::Pointer: pointer = event.pointer; break;
        }
    }
}

void RunningGame::press(const std::string& key) {
    call([&] { pressNow(key); });
}

void RunningGame::pressNow(const std::string& key) {
    keysDown_.insert(key);
    keysTapped_.insert(key);
    const auto found = keys_.find(key);
    if (found == keys_.end()) return;
    const std::size_t count = found->second.size();
    for (std::size_t i = 0; i < count; ++i) found->second[i]();
}

void RunningGame::chooseMenuEntry(std::size_t index) {
    call(std::function(menu_[index].action));  // a copy, because the action may replace its own entry
}

void RunningGame::chooseCamera(std::size_t index) {
    call([&] { live_->chooseCamera(index); });
}

void RunningGame::takeEdits(const std::string& levelText) {
    call([&] { live_->takeEdits(levelText); });
}

const Scene& RunningGame::scene() const { return live_->scene(); }
const Settings& RunningGame::settings() const { return live_->settings(); }
Loading& RunningGame::loading() { return live_->loading(); }
std::size_t RunningGame::revision() const { return live_->revision(); }
const std::string& RunningGame::levelText() const { return live_->levelText(); }

std::string describeException(const std::exception_ptr& thrown) {
    constexpr std::size_t longest = 1000;
    std::string line;
    try {
        std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        line = "there is not enough memory";
    } catch (const std::exception& error) {
        line = error.what();
    } catch (const std::string& text) {
        line = text;
    } catch (const char* text) {
        line = text;
    } catch (...) {
        line = "the program has thrown something that is not a std::exception";
    }
    replaceAll(line, "\n", " ");
    return printable(line, longest);
}

}  // namespace mirrorlab
