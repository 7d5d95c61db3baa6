#pragma once

#include <chrono>
#include <cstddef>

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

}  // namespace mirrorlab
