#include "app/window/file_watch.hpp"

#include <system_error>

#include "app/platform/platform.hpp"

namespace mirrorlab {

FileWatch::Stamp FileWatch::stampOf(const fs::path& file) {
    std::error_code missing;  // a missing file has a stamp of its own
    return {writeTimeOf(file), fs::file_size(file, missing)};
}

FileWatch::Stamps FileWatch::currentStamps() const {
    Stamps stamps = known_;
    for (auto& [file, stamp] : stamps) stamp = stampOf(file);
    return stamps;
}

void FileWatch::add(const fs::path& file) { known_.try_emplace(file, stampOf(file)); }

void FileWatch::acceptAllAsTheyAre() {
    polled_ = currentStamps();
    known_ = polled_;
}

bool FileWatch::poll() {
    const Stamps now = currentStamps();
    const bool isStillBeingWritten = now != polled_;
    polled_ = now;
    return !isStillBeingWritten && now != known_;
}

}  // namespace mirrorlab
