// Copies of unsaved work, which outlive a program that is killed or crashes.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "edit/scene_source.hpp"

namespace mirrorlab {

struct UnsavedWork {
    SceneSource source;
    fs::path file;  // that it was opened from; empty for a new scene
    std::string title;
    std::string startedFrom{};  // that file's text, when it was last loaded or saved
};

/// One folder under `recoveryFolder`. Its owner holds a lock, so another window does not take it for abandoned.
class RecoveryCopy {
public:
    /// Throws if it cannot be made.
    static RecoveryCopy makeIn(const fs::path& recoveryFolder);
    /// Those whose programs have ended, the newest first.
    static std::vector<RecoveryCopy> abandonedIn(const fs::path& recoveryFolder);

    const UnsavedWork& work() const { return work_; }
    /// An ordinary scene file, apart from its paths.
    fs::path sceneFile() const { return folder_ / "scene.toml"; }

    void write(const UnsavedWork& work);
    /// Without this, the copy stays on the disk.
    void discard();

private:
    explicit RecoveryCopy(fs::path folder);
    fs::path startFile() const { return folder_ / "started-from.toml"; }
    void read();

    fs::path folder_;
    std::shared_ptr<void> lock_;
    UnsavedWork work_;
};

}  // namespace mirrorlab
