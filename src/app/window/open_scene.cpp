#include "app/window/open_scene.hpp"

#include <chrono>
#include <future>
#include <iostream>
#include <system_error>

#include "app/platform/platform.hpp"
#include "edit/scene_paths.hpp"
#include "io/disk.hpp"
#include "io/limits.hpp"
#include "ui/commands.hpp"
#include "ui/motion_editing.hpp"

namespace mirrorlab {
namespace {

bool isShipped(const fs::path& file) {
    std::error_code ignored;
    return fs::equivalent(fs::absolute(file).parent_path(), shippedFolder(), ignored);
}

bool isShippedScene(const fs::path& file) {
    if (!isShipped(file)) return false;
    const auto names = shippedScenes();
    return std::find(names.begin(), names.end(), toText(file.stem())) != names.end();
}

}  // namespace

OpenScene::OpenScene(Workbench& bench, Options options, Listener listener)
    : bench_(bench), options_(std::move(options)), listener_(std::move(listener)) {
    bench_.shippedFolder = shippedFolder();
    bench_.session.setTime(options_.seconds);
    bench_.game = options_.game;
    if (options_.game != nullptr) {
        startGame(options_);
        options_.camera.clear();
        openGamesLevel();
        return;
    }
    Loading loading;
    load(options_, loading);
    bench_.resetCamera();
}

void OpenScene::openGamesLevel() {
    RunningGame& game = *bench_.game;
    gamesLevelCount_ = game.levelCount();
    gamesLevel_ = game.levelFile();
    loading_ = game.loading();  // with its models, which need not be read again
    LoadedScene loaded;
    callOnLargeStack([&] {
        loaded = gamesLevel_.empty() ? readScene("", "scene.toml", loading_) : loadScene(gamesLevel_, loading_);
    });
    loaded.settings = withAssignments(loaded.settings, options_);
    gamesSettings_ = loaded.settings;

    setFile(gamesLevel_.empty() ? loaded.home : gamesLevel_);
    options_.file = gamesLevel_;
    if (gamesLevel_.empty()) bench_.status.title = toText(programPath().stem());
    startSession(std::move(loaded));
    bench_.sessionHasGamesLevel = true;
    bench_.session.selectObject(noObject);
    bench_.resetCamera();
}

void OpenScene::followGame() {
    if (!bench_.showsGame()) return;
    RunningGame& game = *bench_.game;
    const bool hasLoadedLevel = game.levelCount() != gamesLevelCount_;
    if (hasLoadedLevel && !bench_.session.hasUnsavedWork()) openGamesLevel();

    const Settings settings = withAssignments(game.settings(), options_);
    bench_.takeFileSettings(gamesSettings_, settings);
    gamesSettings_ = settings;

    // Unsaved work on one level stays in the editor while the game plays another. It is not for that one.
    const std::pair now{game.levelCount(), bench_.session.revision()};
    if (now == editsInGame_ || game.levelFile() != gamesLevel_) return;
    editsInGame_ = now;
    game.takeEdits(bench_.session.source().text());
}

LoadedScene OpenScene::waitFor(const std::function<LoadedScene()>& load, const fs::path& name) {
    std::future<LoadedScene> result = std::async(std::launch::async, load);
    if (result.wait_for(std::chrono::milliseconds(300)) == std::future_status::timeout)
        listener_.onSlowLoad("Loading " + printable(toText(name.filename())));
    return result.get();
}

void OpenScene::load(const Options& options, Loading& loading) {
    LoadedScene loaded = waitFor([&] { return loadAsAsked(options, loading); }, options.file);
    options_ = options;
    options_.camera.clear();  // the next scene may have none of that name
    loading_ = std::move(loading);
    setFile(options_.file);
    startSession(std::move(loaded));
}

bool OpenScene::tryToLoad(const Options& options, Loading loading) {
    try {
        load(options, loading);
        return true;
    } catch (const std::runtime_error& error) {
        std::cerr << "mirrorlab: error: " << error.what() << '\n';
        bench_.status.problems[ProblemSource::Loading] = error.what();
        if (options.file == options_.file) {  // mending any of its files should load it again
            watchFilesOf(loading);
            watch_.acceptAllAsTheyAre();
        }
        return false;
    }
}

void OpenScene::startSession(LoadedScene loaded) {
    bench_.takeFileSettings(fileSettings_, loaded.settings);
    fileSettings_ = loaded.settings;
    bytesOnDisk_ = loaded.text;
    up_ = loaded.up;

    bench_.session.open(SceneSource(std::move(loaded.text), loaded.home), std::move(loaded.scene),
                        [this](const SceneSource& source) { return readEdited(source); });
    showProblems();
    listener_.onAssetsReplaced();

    watch_ = {};
    watchFilesOf(loading_);
}

void OpenScene::setFile(const fs::path& file) {
    options_.file = file;
    std::error_code ignored;
    bench_.sessionHasGamesLevel = fs::equivalent(file, gamesLevel_, ignored);
    if (isSceneFile(file)) options_.alone.clip.reset();
    bench_.status.title = toText(file.filename());
    bench_.status.placeToSave = fs::absolute(sceneNameFor(file).filename());
    if (isShippedScene(file)) return;
    if (!isShipped(file))
        bench_.status.placeToSave = fs::absolute(fileOnDisk(file)).parent_path() / sceneNameFor(file).filename();
    ownFile_ = file;
    bench_.status.ownTitle = bench_.status.title;
}

bool OpenScene::open(const fs::path& file) {
    Options options = options_;
    options.file = file;
    options.alone.clip.reset();
    if (!tryToLoad(options)) return false;
    bench_.session.selectObject(noObject);
    bench_.resetCamera();
    bench_.say("Opened " + bench_.status.title);
    return true;
}

void OpenScene::openNew(std::string_view starter) {
    const fs::path home = "scene.toml";
    bench_.status.title = toText(home);
    bench_.status.placeToSave = fs::absolute(home);
    options_.file.clear();
    bench_.sessionHasGamesLevel = false;
    forgetAssets();
    loading_.toleratesMissingModels = false;
    const fs::path file = (shippedFolder() / "starters" / starter).concat(".toml");
    const SceneSource source = movedTo({readFile(file, maxSceneBytes), file}, home, shippedFolder());
    LoadedScene loaded = readScene(source.text(), home, loading_);
    loaded.settings = withAssignments(loaded.settings, options_);
    startSession(std::move(loaded));

    bench_.session.selectObject(noObject);
    bench_.resetCamera();
    bench_.editor.isOpen = true;
    bench_.say("A new scene: add a model and a mirror");
}

void OpenScene::recover(const UnsavedWork& work) {
    Options options = options_;
    options.file = work.file;
    options.alone.clip.reset();
    Loading loading;
    loading.toleratesMissingModels = true;
    const bool isOpened = Disk().isFile(work.file) && tryToLoad(options, std::move(loading));
    if (!isOpened) {
        openNew("floor");
        loading_.toleratesMissingModels = true;
        if (isSceneFile(work.file)) setFile(work.file);
    }

    // If the file has been saved since the work began, it now counts as changed on disk.
    const bool isAlreadySaved = isOpened && bytesOnDisk_ == work.source.text();
    if (!isAlreadySaved) bytesOnDisk_ = work.startedFrom;
    bench_.session.replaceText(movedTo(work.source, bench_.session.source().home(), shippedFolder()));
    bench_.resetCamera();
    bench_.say("Recovered; Ctrl+s saves it");
}

void OpenScene::switchUpAxis() {
    if (isSceneFile(bench_.session.source().home())) {
        bench_.say("In a scene file, give a z-up model rotation = [-90, 0, 0]");
        return;
    }
    Options options = options_;
    options.alone.up = up_ == UpAxis::Y ? UpAxis::Z : UpAxis::Y;
    if (!tryToLoad(options)) return;
    bench_.resetCamera();
    bench_.say(fmt::format("The model's {} axis points up", options.alone.up == UpAxis::Y ? 'y' : 'z'));
}

void OpenScene::playNextClip() {
    const ObjectId model = modelWithClips(bench_);
    const bool isOnlyLookedAt = !isSceneFile(bench_.session.source().home()) && !bench_.session.hasUnsavedWork();
    if (model == noObject || !isOnlyLookedAt) {
        mirrorlab::playNextClip(bench_);
        return;
    }
    Options options = options_;
    options.alone.clip = nextClipOf(bench_.objects()[model]) + 1;
    if (!tryToLoad(options, loading_)) return;
    bench_.session.setTime(0);
    bench_.say("Clip: " + describeClip(bench_.objects()[model]));
}

void OpenScene::forgetAssets() {
    loading_.assets = {};
    loading_.files = {};
    loading_.files.shippedFolder = shippedFolder();
}

Scene OpenScene::readEdited(const SceneSource& source) {
    const fs::path home = source.home().parent_path() / sceneNameFor(toPath(bench_.status.title));
    const auto read = [&] {
        LoadedScene loaded;
        callOnLargeStack([&] { loaded = readScene(source.text(), home, loading_); });
        return loaded;
    };
    LoadedScene loaded = waitFor(read, home);
    showProblems();
    watchFilesOf(loading_);
    return std::move(loaded.scene);
}

void OpenScene::reload() {
    const std::size_t camera = bench_.scene().chosenCamera();
    const bool isLoaded = tryToLoad(options_);
    bench_.session.chooseCamera(camera);
    bench_.say(isLoaded ? "Reloaded " + bench_.status.title : "Still showing the last good scene");
}

/// Reads the models and textures again, and keeps the text with its edits and its history.
void OpenScene::reloadAssets() {
    watch_.acceptPolledChanges();
    forgetAssets();
    try {
        bench_.session.readAgain();
        listener_.onAssetsReplaced();
    } catch (const std::runtime_error& error) {
        bench_.status.problems[ProblemSource::Loading] = error.what();
        showChangeOnDisk();
    }
}

void OpenScene::showProblems() {
    const std::vector<std::string>& warnings = loading_.warnings.all();
    bench_.status.problems[ProblemSource::Loading] = warnings.empty() ? "" : "Warning: " + warnings.front();
    bench_.status.standIns.clear();
    for (const auto& [name, sentence] : loading_.standIns) bench_.status.standIns.push_back(name);
    showChangeOnDisk();
}

void OpenScene::showChangeOnDisk() {
    const std::string warning =
        bench_.status.title + " has changed on disk. Your edits are kept; Ctrl+s asks which is to stay";
    bench_.status.problems[ProblemSource::ChangeOnDisk] = hasChangedOnDisk() ? warning : "";
}

bool OpenScene::reloadIfSaved() {
    if (!watch_.poll() || bench_.question() != nullptr) return false;
    const bool textIsAsKnown = file().empty() || (isSceneFile(file()) && !hasChangedOnDisk() && fs::exists(file()));
    if (bench_.session.hasUnsavedWork() || textIsAsKnown)
        reloadAssets();
    else
        reload();
    return true;
}

bool OpenScene::hasFileToSaveIn() const {
    const bool isInZip = isNamedLikeZip(fileOnDisk(file()));
    return isSceneFile(file()) && file() == ownFile_ && !isInZip;
}

bool OpenScene::hasChangedOnDisk() const {
    if (!isSceneFile(file()) || !fs::exists(file())) return false;
    return fs::file_size(file()) != bytesOnDisk_.size() || readFile(file(), maxSceneBytes) != bytesOnDisk_;
}

void OpenScene::writeTo(const fs::path& file) {
    SceneSource saved = movedTo(bench_.session.sourceToSave(), file, shippedFolder());
    try {
        writeFile(file, saved.text());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}. Shift+Ctrl+s saves it somewhere else", error.what()));
    }
    bytesOnDisk_ = saved.text();
    bench_.session.markSaved(std::move(saved));
    if (isSceneFile(options_.file)) watch_.remove(options_.file);
    watch_.remove(file);  // and added again, so that this save does not count as a change
    watch_.add(file);
    setFile(file);
    showProblems();
    bench_.say("Saved " + toText(file));
}

void OpenScene::watchFilesOf(const Loading& loading) {
    for (const fs::path& file : loading.files.used()) watch_.add(fileOnDisk(file));
}

}  // namespace mirrorlab
