#pragma once

#include <future>
#include <string>

namespace mirrorlab {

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
