#pragma once

#include <chrono>
#include <cstddef>
#include <future>
#include <string>

namespace mirrorlab {

/// Tells on standard error how far a long job has come: as a bar on a terminal, and in a log as a line now and then.
class Progress {
public:
    explicit Progress(std::size_t frames) : frames_(frames) {}
    void show(std::size_t done);

private:
    std::size_t frames_;
    std::chrono::steady_clock::time_point lastLine_ = std::chrono::steady_clock::now();
};

/// If it lasts for half a second, it says on the terminal what is being done.
class SlowNotice {
public:
    explicit SlowNotice(const std::string& activity);
    SlowNotice(const SlowNotice&) = delete;
    SlowNotice& operator=(const SlowNotice&) = delete;
    ~SlowNotice() { ended_.set_value(); }

private:
    std::promise<void> ended_;
    std::future<void> timer_;
};

}  // namespace mirrorlab
