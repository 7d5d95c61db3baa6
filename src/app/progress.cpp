#include "app/progress.hpp"

#include <chrono>
#include <iostream>

#include "app/platform/platform.hpp"
#include "text/text.hpp"

namespace mirrorlab {

void Progress::show(std::size_t done) {
    if (errorsGoToTerminal()) {
        constexpr std::size_t width = 40;
        std::cerr << fmt::format("\r[{:.<{}}] {} of {}{}", std::string(width * done / frames_, '#'), width, done,
                                 frames_, done == frames_ ? "\n" : "")
                  << std::flush;
    } else if (const auto now = std::chrono::steady_clock::now(); now - lastLine_ > std::chrono::seconds(5)) {
        std::cerr << fmt::format("mirrorlab: frame {} of {}\n", done, frames_);
        lastLine_ = now;
    }
}

SlowNotice::SlowNotice(const std::string& activity) {
    if (!errorsGoToTerminal()) return;
    timer_ = std::async(std::launch::async, [line = "mirrorlab: " + activity + "...\n", ended = ended_.get_future()] {
        if (ended.wait_for(std::chrono::milliseconds(500)) == std::future_status::timeout) std::cerr << line;
    });
}

}  // namespace mirrorlab
