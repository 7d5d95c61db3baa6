#pragma once

#include <functional>
#include <utility>

#include "app/options.hpp"
#include "ui/workbench.hpp"

namespace mirrorlab {

/// The file that the workbench shows. It loads it again when it, or a file that it uses, is saved.
class OpenScene {
public:
    /// Is told what is being loaded, if that is slow.
    using Announce = std::function<void(const std::string&)>;

    /// Throws if the first file cannot be loaded.
    OpenScene(Workbench& bench, Options options, Announce announce);
    OpenScene(const OpenScene&) = delete;
    OpenScene& operator=(const OpenScene&) = delete;
    ~OpenScene() = default;

    // These drop unsaved work. On an error they keep the last good scene, and put the message on the workbench.
    bool open(const fs::path& file);
    void openNew();
    void switchUpAxis();
    void reload();

    /// To be called a few times a second. It keeps unsaved work. Returns whether there is anything new to show.
    bool reloadIfSaved();

    /// Empty for a new scene.
    const fs::path& file() const { return options_.file; }
    /// The last file that was not a shipped one.
    const fs::path& ownFile() const { return ownFile_; }
    /// A shipped scene, a bare model and a new scene have none.
    bool hasFileToSaveIn() const { return isSceneFile(file()) && file() == ownFile_; }
    /// Since it was loaded or saved.
    bool hasChangedOnDisk() const;
    /// From now on, that is the scene's file.
    void writeTo(const fs::path& file);

    /// Whether the workbench has been given other models and textures since this was last asked.
    bool takeChange() { return std::exchange(changed_, false); }

private:
    using Stamps = std::map<fs::path, std::pair<std::uint64_t, std::uintmax_t>>;

    LoadedScene await(const std::function<LoadedScene()>& load, const fs::path& name);
    void load(const Options& options, Loading& loading);
    bool tryToLoad(const Options& options);
    void show(LoadedScene loaded, const fs::path& home);
    void name(const fs::path& file);
    Scene readEdited(const SceneSource& source);
    void reloadUnderEdits();
    void watch(const Loading& loading);
    Stamps currentStamps() const;

    Workbench& bench_;
    Options options_;
    Announce announce_;
    Loading loading_;  // keeps the models and textures, so that an edit reads none again
    fs::path ownFile_;
    std::string bytesOnDisk_;
    Settings fileSettings_;
    UpAxis up_ = UpAxis::Y;
    Stamps loadedStamps_, lastStamps_;
    bool changed_ = false;
};

}  // namespace mirrorlab
