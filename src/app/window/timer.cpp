#include "app/window/timer.hpp"

#include <map>

#include "gl/glut_window.hpp"

namespace mirrorlab {
namespace {

/// By the number that GLUT hands back when the time is up.
std::map<int, std::function<void()>>& waitingActions() {
    static std::map<int, std::function<void()>> actions;
    return actions;
}

void runWaitingAction(int id) {
    const auto entry = waitingActions().extract(id);
    if (!entry.empty()) entry.mapped()();
}

}  // namespace

void Timer::start(unsigned milliseconds, std::function<void()> action) {
    static int lastId = 0;
    stop();
    ++lastId;
    id_ = lastId;
    waitingActions()[id_] = std::move(action);
    glutTimerFunc(milliseconds, runWaitingAction, id_);
}

void Timer::stop() {
    waitingActions().erase(id_);
    id_ = 0;
}

bool Timer::isRunning() const { return waitingActions().contains(id_); }

}  // namespace mirrorlab
