#pragma once

#include <functional>

namespace mirrorlab {

/// Calls a function once, later, from GLUT's main loop. GLUT's own timers cannot be cancelled, but this one can.
class Timer {
public:
    Timer() = default;
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    ~Timer() { stop(); }

    /// Takes the place of a call that is still waiting.
    void start(unsigned milliseconds, std::function<void()> action);
    void stop();
    bool isRunning() const;

private:
    int id_ = 0;
};

}  // namespace mirrorlab
