#pragma once

#include <chrono>
#include <optional>

#include "app/window/latest_recordings.hpp"
#include "app/window/open_scene.hpp"
#include "app/window/recovery.hpp"
#include "ui/commands.hpp"

namespace mirrorlab {

/// The part of a `Host` that opens and saves scenes. It asks the user before any unsaved work would be lost.
class SceneFileHost : public Host {
public:
    void openShipped(std::string_view name, const std::function<void()>& then) override;
    void open(const fs::path& file) override;
    void openNew(std::string_view starter) override;
    void openOwn() override;
    void switchUpAxis() override;
    void playNextClip() override { openScene->playNextClip(); }
    void updateGame() override;
    void save() override;
    void saveAs(const fs::path& file) override;
    void keepRecoveryCopy() override;
    void offerRecovery() override;

protected:
    using Action = std::function<void()>;

    /// Throws if the file cannot be loaded, unless there is unsaved work on it to offer.
    void openFirst(Options options, const OpenScene::Listener& listener);
    /// Calls `then` at once if there is no unsaved work, or else when the user has said what is to become of that work.
    void leaveScene(const Action& then);
    /// As a new file in the current directory.
    fs::path saveAsNew();

    /// Writes it now. Returns where it is.
    fs::path writeRecoveryCopy();
    void discardRecoveryCopy();

    fs::path recoveryFolder;  // empty for no copies
    Workbench bench;
    std::unique_ptr<OpenScene> openScene;
    LatestRecordings recordings;

private:
    void saveAndThen(const Action& then);
    /// For the start. It asks about unsaved work only if that may be what the user has come back for.
    void mentionRecovery();
    void askAbout(RecoveryCopy abandoned);

    std::optional<RecoveryCopy> recoveryCopy_;
    std::chrono::steady_clock::time_point nextRecoveryCopy_{};
};

}  // namespace mirrorlab
