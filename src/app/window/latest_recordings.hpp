#pragma once

#include <map>
#include <system_error>

#include "io/files.hpp"

namespace mirrorlab {

/// The GIF that was last recorded of each scene, for its pack. The open scene's is kept apart from the others, because
/// that scene may have no file yet, or be saved under another name.
class LatestRecordings {
public:
    void add(const fs::path& gif) { ofOpenScene_ = gif; }

    /// To be called before another scene opens. `scene` is the open scene's file, or empty.
    void setAside(const fs::path& scene) {
        if (!scene.empty() && !ofOpenScene_.empty()) byScene_[keyOf(scene)] = ofOpenScene_;
        ofOpenScene_.clear();
    }

    /// Empty if there is none, or if it has been deleted.
    fs::path ofOpenScene(const fs::path& scene) const {
        fs::path gif = ofOpenScene_;
        if (gif.empty() && !scene.empty() && byScene_.contains(keyOf(scene))) gif = byScene_.at(keyOf(scene));
        std::error_code ignored;
        return fs::exists(gif, ignored) ? gif : fs::path();
    }

private:
    static fs::path keyOf(const fs::path& scene) { return fs::absolute(scene).lexically_normal(); }

    fs::path ofOpenScene_;
    std::map<fs::path, fs::path> byScene_;
};

}  // namespace mirrorlab
