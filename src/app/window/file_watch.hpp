#pragma once

#include <cstdint>
#include <map>

#include "io/files.hpp"

namespace mirrorlab {

/// Notices when another program saves one of a set of files.
class FileWatch {
public:
    /// If it is not watched yet.
    void add(const fs::path& file);
    void remove(const fs::path& file) { known_.erase(file); }
    /// Only changes from now on will count.
    void acceptAllAsTheyAre();

    /// To be called a few times a second. Returns whether a file has changed, and is no longer being written.
    bool poll();
    /// The changes that the last `poll` saw no longer count.
    void acceptPolledChanges() { known_ = polled_; }

private:
    struct Stamp {
        std::uint64_t writeTime = 0;
        std::uintmax_t size = 0;

        bool operator==(const Stamp&) const = default;
    };
    using Stamps = std::map<fs::path, Stamp>;

    static Stamp stampOf(const fs::path& file);
    Stamps currentStamps() const;

    Stamps known_;
    Stamps polled_;
};

}  // namespace mirrorlab
