#include "app/headless_scene.hpp"

#include "app/platform/platform.hpp"
#include "app/report.hpp"
#include "optimise/optimise.hpp"

namespace mirrorlab {
namespace {

/// Every file that the command is going to write.
std::vector<fs::path> outputsOf(const Options& options) {
    if (options.action == Options::Action::Report) return {reportPageIn(options.output)};
    if (options.output.empty()) return {};
    if (!options.frames || options.writesGif()) return {options.output};
    std::vector<fs::path> files;
    for (std::size_t frame = 1; frame <= *options.frames; ++frame)
        files.push_back(numbered(options.output, frame, *options.frames));
    return files;
}

void refuseToOverwrite(FileFinder& files, const Options& options) {
    if (!options.recording.empty()) files.noteUsed(options.recording);
    for (const fs::path& output : outputsOf(options)) files.refuseToOverwrite(output);
}

LoadedScene loadFile(const Options& options) {
    Loading loading;
    LoadedScene loaded = loadAsAsked(options, loading);
    refuseToOverwrite(loading.files, options);
    return loaded;
}

std::future<LoadedScene> startLoading(const Options& options) {
    if (options.game == nullptr) return std::async(std::launch::async, loadFile, options);
    startGame(options);
    refuseToOverwrite(options.game->loading().files, options);
    return {};
}

}  // namespace

HeadlessScene::HeadlessScene(const Options& options)
    : options_(options),
      loading_(startLoading(options)),
      loaded_(loading_.valid() ? loading_.get() : LoadedScene{}),
      canvas_(driver_, Canvas::Target::Memory, options.width, options.height, settings().antialiasing) {}

Settings HeadlessScene::settings() const {
    return options_.game != nullptr ? withAssignments(options_.game->settings(), options_) : loaded_.settings;
}

std::string HeadlessScene::title() const {
    return toText(options_.game != nullptr ? programPath().stem() : options_.file.filename());
}

FramePlan HeadlessScene::planAt(double seconds, const std::optional<Camera>& view) {
    if (options_.game != nullptr)
        runGameUntil(*options_.game, seconds);
    else
        loaded_.scene.setTime(seconds);
    Frame now = frame();
    if (view) now.camera = *view;
    return optimise(planFrame(now));
}

void HeadlessScene::warnIfNothingIsInView() {
    if (showsNothing(frame(), driver_, renderer_)) printWarning("the scene's camera sees none of its objects");
}

}  // namespace mirrorlab
