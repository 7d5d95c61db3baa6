#pragma once

#include <functional>

#include "app/options.hpp"
#include "app/window/file_watch.hpp"
#include "app/window/recovery.hpp"
#include "ui/workbench.hpp"

namespace mirrorlab {

/// Joins the workbench to the disk. It loads and saves the scene's file, and loads it again when another program saves
/// that file or one that it uses.
class OpenScene {
public:
    struct Listener {
        /// Is told what is being loaded.
        std::function<void(const std::string&)> onSlowLoad = [](const std::string&) {};
        /// The models and textures have been read anew, so the old ones will not be drawn again.
        std::function<void()> onAssetsReplaced = [] {};
    };

    /// Throws if the first file cannot be loaded.
    OpenScene(Workbench& bench, Options options, Listener listener);
    OpenScene(const OpenScene&) = delete;
    OpenScene& operator=(const OpenScene&) = delete;
    ~OpenScene() = default;

    // These drop unsaved work. On an error they keep the last good scene, and put the message on the workbench.
    bool open(const fs::path& file);
    void openNew(std::string_view starter);
    void openGamesLevel();
    void switchUpAxis();
    /// For a model that is only being looked at, this is no edit, so there is nothing to save afterwards.
    void playNextClip();
    void reload();
    /// Opens the file that the work came from, and makes the work an unsaved edit of it. A model that can no longer be
    /// read is left out, with a warning. Throws if the work is no scene now.
    void recover(const UnsavedWork& work);

    /// To be called a few times a second. It keeps unsaved work. Returns whether there is anything new to show.
    bool reloadIfSaved();

    /// Keeps the game and its level in step: each learns of what has changed in the other.
    void followGame();

    /// Empty for a new scene.
    const fs::path& file() const { return options_.file; }
    /// The last file that was not a shipped one.
    const fs::path& ownFile() const { return ownFile_; }
    /// A shipped scene, a bare model, a scene in a ZIP and a new scene have none.
    bool hasFileToSaveIn() const;
    /// The file's text, as it was when it was loaded or saved.
    const std::string& bytesOnDisk() const { return bytesOnDisk_; }
    /// Since it was loaded or saved.
    bool hasChangedOnDisk() const;
    /// From now on, that is the scene's file.
    void writeTo(const fs::path& file);

private:
    /// Calls `load` on another thread, so that the listener can be told if it is slow.
    LoadedScene waitFor(const std::function<LoadedScene()>& load, const fs::path& name);
    void load(const Options& options, Loading& loading);
    bool tryToLoad(const Options& options, Loading loading = {});
    void startSession(LoadedScene loaded);
    void setFile(const fs::path& file);
    void forgetAssets();
    Scene readEdited(const SceneSource& source);
    void reloadAssets();
    void showProblems();
    void showChangeOnDisk();
    void watchFilesOf(const Loading& loading);

    Workbench& bench_;
    Options options_;
    Listener listener_;
    Loading loading_;  // keeps the models and textures, so that an edit reads none again
    FileWatch watch_;
    fs::path ownFile_;
    std::string bytesOnDisk_;
    Settings fileSettings_;
    UpAxis up_ = UpAxis::Y;

    // What `followGame` has seen.
    std::size_t gamesLevelCount_ = 0;
    std::pair<std::size_t, std::size_t> editsInGame_;  // that count, and the session's revision
    fs::path gamesLevel_;                              // the file that the session has of it
    Settings gamesSettings_;
};

}  // namespace mirrorlab
