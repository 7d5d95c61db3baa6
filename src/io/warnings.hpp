#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace mirrorlab {

/// What was wrong with a file, but did not stop it from loading.
class Warnings {
public:
    /// A warning is not repeated. After fifty of them, one last line says that there are more.
    void add(const std::string& warning) {
        constexpr std::size_t most = 50;
        if (all_.size() > most || std::find(all_.begin(), all_.end(), warning) != all_.end()) return;
        all_.push_back(all_.size() < most ? warning : "more warnings follow these; mend these first");
    }

    const std::vector<std::string>& all() const { return all_; }
    void clear() { all_.clear(); }

private:
    std::vector<std::string> all_;
};

}  // namespace mirrorlab
