#include "app/window/open_scene.hpp"

#include <chrono>
#include <future>
#include <iostream>
#include <system_error>

#include "app/platform.hpp"
#include "text/text.hpp"

namespace mirrorlab {

OpenScene::OpenScene(Workbench& bench, Options options, Announce announce)
    : bench_(bench), options_(std::move(options)), announce_(std::move(announce)) {
    bench_.seconds = options_.seconds;
    LoadLog log;
    load(options_, log);
    bench_.resetCamera();
}

void OpenScene::load(const Options& options, LoadLog& log) {
    std::future<LoadedScene> loading = std::async(std::launch::async, [&] { return loadAsAsked(options, log); });
    if (loading.wait_for(std::chrono::milliseconds(300)) == std::future_status::timeout)
        announce_("Loading " + printable(toText(options.file.filename())));
    LoadedScene loaded = loading.get();
    bench_.takeFileSettings(std::exchange(fileSettings_, loaded.settings), loaded.settings);
    bench_.show(std::move(loaded.scene));
    bench_.title = toText(options.file.filename());
    bench_.problem = log.warnings().empty() ? "" : "Warning: " + log.warnings().front();

    options_ = options;
    up_ = loaded.up;
    changed_ = true;
    loadedStamps_.clear();
    watch(log);
}

bool OpenScene::tryToLoad(const Options& options) {
    LoadLog log;
    try {
        load(options, log);
        return true;
    } catch (const std::runtime_error& error) {
        std::cerr << "mirrorlab: error: " << error.what() << '\n';
        bench_.problem = error.what();
        watch(log);
        return false;
    }
}

void OpenScene::open(const fs::path& file) {
    Options options = options_;
    options.file = file;
    if (!tryToLoad(options)) return;
    bench_.selected = noObject;
    bench_.resetCamera();
    bench_.lastChange = "Opened " + bench_.title;
}

void OpenScene::switchUpAxis() {
    if (isSceneFile(options_.file)) {
        bench_.lastChange = "In a scene file, give a z-up model rotation = [-90, 0, 0]";
        return;
    }
    Options options = options_;
    options.up = up_ == UpAxis::Y ? UpAxis::Z : UpAxis::Y;
    if (!tryToLoad(options)) return;
    bench_.resetCamera();
    bench_.lastChange = fmt::format("The model's {} axis points up", options.up == UpAxis::Y ? 'y' : 'z');
}

bool OpenScene::reloadIfSaved() {
    // A file that is still changing is still being written.
    const Stamps before = std::exchange(lastStamps_, currentStamps());
    if (lastStamps_ == loadedStamps_ || lastStamps_ != before) return false;
    bench_.lastChange = tryToLoad(options_) ? "Reloaded " + bench_.title : "Still showing the last good scene";
    return true;
}

void OpenScene::watch(const LoadLog& log) {
    for (const fs::path& file : log.files()) loadedStamps_[file];
    loadedStamps_ = lastStamps_ = currentStamps();
}

OpenScene::Stamps OpenScene::currentStamps() const {
    Stamps stamps = loadedStamps_;
    std::error_code missing;  // has a stamp of its own
    for (auto& [file, stamp] : stamps) stamp = {writeTimeOf(file), fs::file_size(file, missing)};
    return stamps;
}

}  // namespace mirrorlab
