#include "app/window/open_scene.hpp"

#include <chrono>
#include <future>
#include <iostream>
#include <system_error>

#include "app/platform.hpp"
#include "edit/scene_paths.hpp"
#include "io/limits.hpp"
#include "ui/commands.hpp"
#include "ui/editing.hpp"

namespace mirrorlab {
namespace {

std::string firstWarningOf(const Loading& loading) {
    return loading.warnings.all().empty() ? "" : "Warning: " + loading.warnings.all().front();
}

bool isShippedScene(const fs::path& file) {
    const auto names = shippedScenes();
    return std::find(names.begin(), names.end(), toText(file.stem())) != names.end();
}

std::pair<std::uint64_t, std::uintmax_t> stampOf(const fs::path& file) {
    std::error_code missing;  // has a stamp of its own
    return {writeTimeOf(file), fs::file_size(file, missing)};
}

}  // namespace

OpenScene::OpenScene(Workbench& bench, Options options, Announce announce)
    : bench_(bench), options_(std::move(options)), announce_(std::move(announce)) {
    bench_.seconds = options_.seconds;
    bench_.read = [this](const SceneSource& source) { return readEdited(source); };
    Loading loading;
    load(options_, loading);
    bench_.resetCamera();
}

LoadedScene OpenScene::await(const std::function<LoadedScene()>& load, const fs::path& name) {
    std::future<LoadedScene> result = std::async(std::launch::async, load);
    if (result.wait_for(std::chrono::milliseconds(300)) == std::future_status::timeout)
        announce_("Loading " + printable(toText(name.filename())));
    return result.get();
}

void OpenScene::load(const Options& options, Loading& loading) {
    LoadedScene loaded = await([&] { return loadAsAsked(options, loading); }, options.file);
    options_ = options;
    loading_ = std::move(loading);
    show(std::move(loaded), options_.file);
    name(options_.file);
}

void OpenScene::show(LoadedScene loaded, const fs::path& home) {
    bench_.takeFileSettings(std::exchange(fileSettings_, loaded.settings), loaded.settings);
    bench_.show(std::move(loaded.scene));
    bench_.document = Document(SceneSource(bytesOnDisk_ = std::move(loaded.text), home));
    bench_.posesAsLoaded.clear();
    bench_.problem = firstWarningOf(loading_);
    up_ = loaded.up;
    changed_ = true;
    loadedStamps_.clear();
    watch(loading_);
}

void OpenScene::name(const fs::path& file) {
    options_.file = file;
    bench_.title = toText(file.filename());
    std::error_code ignored;
    if (fs::equivalent(fs::absolute(file).parent_path(), shippedFolder(), ignored) && isShippedScene(file)) return;
    ownFile_ = file;
    bench_.ownTitle = bench_.title;
}

bool OpenScene::tryToLoad(const Options& options) {
    Loading loading;
    try {
        load(options, loading);
        return true;
    } catch (const std::runtime_error& error) {
        std::cerr << "mirrorlab: error: " << error.what() << '\n';
        bench_.problem = error.what();
        if (options.file == options_.file) watch(loading);
        return false;
    }
}

bool OpenScene::open(const fs::path& file) {
    Options options = options_;
    options.file = file;
    if (!tryToLoad(options)) return false;
    bench_.select(noObject);
    bench_.resetCamera();
    bench_.say("Opened " + bench_.title);
    return true;
}

void OpenScene::openNew() {
    const fs::path home = "scene.toml";
    bench_.title = toText(home);
    options_.file.clear();
    loading_ = {};
    loading_.files.shippedFolder = shippedFolder();
    LoadedScene loaded = readScene(newSceneText(), home, loading_);
    for (const std::string& assignment : options_.assignments) applyAssignment(loaded.settings, assignment);
    show(std::move(loaded), home);
    bench_.select(noObject);
    bench_.resetCamera();
    bench_.editor.isOpen = true;
    bench_.say("A new scene: add a model and a mirror");
}

void OpenScene::switchUpAxis() {
    if (isSceneFile(toPath(bench_.title))) {
        bench_.say("In a scene file, give a z-up model rotation = [-90, 0, 0]");
        return;
    }
    Options options = options_;
    options.up = up_ == UpAxis::Y ? UpAxis::Z : UpAxis::Y;
    if (!tryToLoad(options)) return;
    bench_.resetCamera();
    bench_.say(fmt::format("The model's {} axis points up", options.up == UpAxis::Y ? 'y' : 'z'));
}

Scene OpenScene::readEdited(const SceneSource& source) {
    const fs::path home = source.home().parent_path() / sceneNameFor(toPath(bench_.title));
    loading_.warnings.clear();
    const auto read = [&] {
        LoadedScene loaded;
        callOnLargeStack([&] { loaded = readScene(source.text(), home, loading_); });
        return loaded;
    };
    LoadedScene loaded = await(read, home);
    bench_.problem = firstWarningOf(loading_);
    for (const fs::path& file : loading_.files.used()) loadedStamps_.try_emplace(file, stampOf(file));
    return std::move(loaded.scene);
}

void OpenScene::reload() {
    bench_.say(tryToLoad(options_) ? "Reloaded " + bench_.title : "Still showing the last good scene");
}

void OpenScene::reloadUnderEdits() {
    commitDrag(bench_);
    loadedStamps_ = lastStamps_;
    loading_ = {};
    loading_.files.shippedFolder = shippedFolder();
    try {
        bench_.show(readEdited(bench_.document.source()));
        changed_ = true;
    } catch (const std::runtime_error& error) {
        bench_.problem = error.what();
    }
    if (hasChangedOnDisk())
        bench_.problem = bench_.title + " has changed on disk. Your edits are kept; Ctrl+s asks which is to stay";
}

bool OpenScene::reloadIfSaved() {
    // A file that is still changing is still being written.
    const Stamps before = std::exchange(lastStamps_, currentStamps());
    if (lastStamps_ == loadedStamps_ || lastStamps_ != before || bench_.question) return false;
    const bool textIsAsKnown = file().empty() || (isSceneFile(file()) && !hasChangedOnDisk() && fs::exists(file()));
    bench_.hasUnsavedWork() || textIsAsKnown ? reloadUnderEdits() : reload();
    return true;
}

bool OpenScene::hasChangedOnDisk() const {
    if (!isSceneFile(file()) || !fs::exists(file())) return false;
    return fs::file_size(file()) != bytesOnDisk_.size() || readFile(file(), maxSceneBytes) != bytesOnDisk_;
}

void OpenScene::writeTo(const fs::path& file) {
    // The text in memory keeps its paths, so that all its history still holds.
    const std::string bytes = movedTo(bench_.document.source(), file, shippedFolder()).text();
    writeFile(file, bytes);
    bytesOnDisk_ = bytes;
    bench_.document.markSaved();
    if (isSceneFile(options_.file)) loadedStamps_.erase(options_.file);
    loadedStamps_[file] = stampOf(file);
    name(file);
    bench_.problem = firstWarningOf(loading_);
    bench_.say("Saved " + toText(file));
}

void OpenScene::watch(const Loading& loading) {
    for (const fs::path& file : loading.files.used()) loadedStamps_[file];
    loadedStamps_ = lastStamps_ = currentStamps();
}

OpenScene::Stamps OpenScene::currentStamps() const {
    Stamps stamps = loadedStamps_;
    for (auto& [file, stamp] : stamps) stamp = stampOf(file);
    return stamps;
}

}  // namespace mirrorlab
