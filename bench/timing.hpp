#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <ratio>
#include <vector>

#include "gl/gl.hpp"
#include "scene/image.hpp"

namespace mirrorlab {

/// Contenders take turns, so that a slow spell of the machine falls on all of them.
inline constexpr int rounds = 5;

/// One contender's frame times in milliseconds, and its picture.
struct Result {
    std::vector<double> times;
    Image picture;

    /// Takes one turn.
    void time(const std::function<void()>& draw) {
        using Clock = std::chrono::steady_clock;
        constexpr int warmUpFrames = 2;
        for (int frame = 0; frame < warmUpFrames; ++frame) draw();
        glFinish();
        for (const auto end = Clock::now() + std::chrono::milliseconds(600); Clock::now() < end;) {
            const auto start = Clock::now();
            draw();
            glFinish();
            times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        }
    }

    double median() {
        std::sort(times.begin(), times.end());
        return times[times.size() / 2];
    }
};

}  // namespace mirrorlab
