#include "app/slow_notice.hpp"

#include <chrono>
#include <iostream>

#include "app/platform/platform.hpp"

namespace mirrorlab {

SlowNotice::SlowNotice(const std::string& activity) {
    if (!errorsGoToTerminal()) return;
    timer_ = std::async(std::launch::async, [line = "mirrorlab: " + activity + "...\n", ended = ended_.get_future()] {
        if (ended.wait_for(std::chrono::milliseconds(500)) == std::future_status::timeout) std::cerr << line;
    });
}

}  // namespace mirrorlab
