#include "app/subcommands.hpp"

#include <chrono>
#include <future>
#include <iostream>
#include <ratio>

#include "app/pack_file.hpp"
#include "app/platform/platform.hpp"
#include "app/progress.hpp"
#include "app/ray_painter.hpp"
#include "app/report.hpp"
#include "app/step_picture.hpp"
#include "cull/ray_cast.hpp"
#include "gl/offscreen_context.hpp"
#include "inspect/guide_lines.hpp"
#include "inspect/statistics.hpp"
#include "io/image/gif_file.hpp"
#include "io/image/image_file.hpp"
#include "io/json.hpp"
#include "io/scene/camera_reader.hpp"
#include "optimise/optimise.hpp"
#include "text/text.hpp"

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

/// Throws if the command would write over a file that it reads.
LoadedScene load(const Options& options) {
    Loading loading;
    LoadedScene loaded = loadAsAsked(options, loading);
    if (!options.recording.empty()) loading.files.noteUsed(options.recording);
    for (const fs::path& output : outputsOf(options)) loading.files.refuseToOverwrite(output);
    return loaded;
}

std::string recordingAsAsked(const Options& options) {
    return options.recording.empty() ? "" : readRecording(options.recording);
}

/// A scene, and all that it takes to draw it with no window.
struct OffscreenScene {
    explicit OffscreenScene(const Options& options)
        : futureScene(std::async(std::launch::async, load, options)),
          loaded(futureScene.get()),
          canvas(driver, Canvas::Target::Memory, options.width, options.height, loaded.settings.antialiasing) {}

    /// With `view` in the place of the scene's own camera, if it is given.
    FramePlan planAt(double seconds, const std::optional<Camera>& view = {}) {
        loaded.scene.setTime(seconds);
        return optimise(
            planFrame({&loaded.scene, view.value_or(loaded.scene.camera), loaded.settings, canvas.viewport()}));
    }

    /// From the scene's own camera.
    Frame frame() const { return {&loaded.scene, loaded.scene.camera, loaded.settings, canvas.viewport()}; }

    void warnIfNothingIsInView() {
        if (showsNothing(frame(), driver, renderer)) printWarning("the scene's camera sees none of its objects");
    }

    std::future<LoadedScene> futureScene;  // it loads while the driver starts
    std::shared_ptr<void> context = openOffscreenContext();
    Driver driver = Driver::current(printWarning);
    LoadedScene loaded;
    Canvas canvas;
    Renderer renderer{driver};
};

/// Throws, unless there are no such files.
void requireConsent(const ConsentReasons& files) {
    if (files.empty()) return;
    std::string words;
    for (const auto& [file, reason] : files) words += " --with " + quotedForShell(toText(file));
    throw std::runtime_error(
        fmt::format("nothing was written, because the pack would take {} that you have not agreed to give away:\n{}"
                    "If you agree, add these words to the command:\n {}",
                    countOf(files.size(), "file"), listOf(files, files.size()), words));
}

std::string verdictOn(const Loading& loading) {
    const std::size_t warnings = loading.warnings.all().size();
    const std::string standIns = countOf(loading.standIns.size(), "file") + " taken from elsewhere";
    if (warnings == 0) return loading.standIns.empty() ? "no problems" : standIns;
    return countOf(warnings, "warning") + (loading.standIns.empty() ? "" : ", " + standIns);
}

void printCameras(const Scene& scene) {
    if (scene.cameras.size() < 2) return;
    for (std::size_t i = 0; i < scene.cameras.size(); ++i)
        std::cout << (i == 0 ? "cameras: " : ", ") << inQuotes(nameOfCamera(scene.cameras, i));
    std::cout << '\n';
}

/// Its clips and its joints, if it has any.
void printRig(const std::string& model, const Rig& rig) {
    if (!rig.clips.empty()) std::cout << printable(model) << " has " << countOf(rig.clips.size(), "clip") << ":\n";
    for (std::size_t i = 0; i < rig.clips.size(); ++i) {
        const Clip& clip = rig.clips[i];
        const std::string length = clip.fault.empty() ? fmt::format("{:.4g} s", clip.length) : "cannot be played";
        std::cout << fmt::format("  {} {}, {}\n", i + 1, clip.name.empty() ? "(no name)" : inQuotes(clip.name), length);
    }

    std::vector<std::string> joints;
    for (const Rig::Node& node : rig.nodes)
        if (node.isBone && !node.name.empty()) joints.push_back(inQuotes(node.name));
    if (joints.empty()) return;
    std::cout << printable(model) << " has " << countOf(joints.size(), "joint") << ":\n";
    for (const std::string& joint : joints) std::cout << "  " << joint << '\n';
}

std::string toJson(const Statistics& statistics, std::vector<JsonField> fields = {}) {
    for (const Statistics::Entry& entry : statistics.entries())
        fields.emplace_back(entry.name, static_cast<std::int64_t>(entry.value));
    return mirrorlab::toJson(fields);
}

}  // namespace

void runRender(const Options& options) {
    OffscreenScene offscreen(options);
    const std::size_t frames = options.frames.value_or(1);
    const Scene& scene = offscreen.loaded.scene;
    const Camera start = options.circles ? withRoomToCircle(scene.camera, scene.objects) : scene.camera;
    std::optional<GifWriter> gif;
    if (options.writesGif()) gif.emplace(options.output, options.width, options.height);
    RayPainter rayPainter(offscreen.driver, offscreen.renderer);
    Progress progress(frames);
    Statistics statistics;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        std::optional<SlowNotice> notice;  // later frames have the progress bar
        if (frame == 0) notice.emplace("drawing");
        const auto elapsed = static_cast<double>(frame);
        std::optional<Camera> camera;
        if (options.circles) camera = circled(start, Radians(2 * pi * elapsed / static_cast<double>(frames)));
        const auto draw = [&] {
            FramePlan plan = offscreen.planAt(options.seconds + elapsed / options.framesPerSecond, camera);
            statistics = statisticsOf(plan);
            if (options.ray) return BufferPicture{rayPainter.pictureOf(plan, *options.ray, offscreen.canvas), {}};
            if (options.observes) plan = planObserver(plan, 0, observerCamera(plan, 0));
            if (!options.step) plan = withGuides(std::move(plan));
            return bufferAfter(plan, options.step.value_or(Renderer::allSteps), options.buffer, offscreen.renderer,
                               offscreen.canvas);
        };
        const BufferPicture picture = offscreen.driver.drawAgainIfRefused(draw);

        if (gif)
            gif->add(picture.image, 1 / options.framesPerSecond);
        else
            writeFile(options.frames ? numbered(options.output, frame + 1, frames) : options.output,
                      encodePng(picture.image));
        if (options.frames) progress.show(frame + 1);
    }
    if (gif) gif->finish();
    if (statistics.viewsLeftOut > 0)
        printWarning(fmt::format("past the limit of {}, the {} smallest reflections are left out",
                                 countOf(statistics.views, "view"), withCommas(statistics.viewsLeftOut)));
    if (statistics.cubeMapsLeftOut > 0)
        printWarning(fmt::format("past the limit of {}, the reflections in the {} smallest are left out",
                                 countOf(statistics.cubeMaps, "curved mirror"),
                                 withCommas(statistics.cubeMapsLeftOut)));
    if (options.printsStatistics) std::cout << toJson(statistics) << '\n';
}

void runCheck(const Options& options) {
    Loading loading;
    const Scene scene = loadAsAsked(options, loading).scene;
    std::size_t triangles = 0;
    std::size_t mirrors = 0;
    for (ObjectId id = 0; id < scene.objects.size(); ++id) {
        const Object& object = scene.objects[id];
        if (!object.mesh) continue;
        triangles += object.mesh->triangleCount();
        if (object.material->isMirror() || object.material->isCurvedMirror()) ++mirrors;
    }
    std::cout << toText(options.file) << ": " << countOf(scene.objects.size(), "object") << ", "
              << countOf(triangles, "triangle") << ", " << countOf(mirrors, "mirror") << ", "
              << countOf(scene.lights.size(), "light") << ", " << countOf(loading.assets.textureCount(), "texture")
              << "; " << verdictOn(loading) << '\n';
    printCameras(scene);
    for (const auto& [path, model] : loading.assets.models) printRig(toText(path.filename()), *model.rig);
    for (const auto& [name, sentence] : loading.standIns) std::cout << "note: " << sentence << '\n';
    for (const std::string& note : loading.notes) std::cout << "note: " << note << '\n';
}

void runBench(const Options& options) {
    constexpr std::size_t warmUpFrames = 2;  // in which buffers are filled and the driver compiles
    OffscreenScene offscreen(options);
    const std::size_t frames = options.frames.value_or(60);
    const SlowNotice notice("timing " + countOf(frames, "frame"));
    std::vector<double> times;
    Statistics statistics;
    for (std::size_t frame = 0; frame < warmUpFrames + frames; ++frame) {
        offscreen.renderer.forgetPictures();
        const auto start = std::chrono::steady_clock::now();
        const FramePlan plan = offscreen.planAt(options.seconds + static_cast<double>(frame) / 60);
        offscreen.renderer.execute(plan, offscreen.canvas);
        offscreen.canvas.resolve();
        glFinish();
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        if (frame >= warmUpFrames) times.push_back(std::round(taken.count() * 1000) / 1000);
        statistics = statisticsOf(plan);
    }
    std::sort(times.begin(), times.end());
    std::cout << toJson(statistics, {{"median_ms", times[frames / 2]},
                                     {"min_ms", times.front()},
                                     {"max_ms", times.back()},
                                     {"frames", static_cast<std::int64_t>(frames)},
                                     {"renderer", offscreen.driver.name},
                                     {"width", std::int64_t{options.width}},
                                     {"height", std::int64_t{options.height}}})
              << '\n';
}

void runReport(const Options& options) {
    const std::string recording = recordingAsAsked(options);
    OffscreenScene offscreen(options);
    offscreen.warnIfNothingIsInView();
    const SlowNotice notice("drawing the report's pictures");
    writeReport(options.output, drawReport(toText(options.file.filename()), offscreen.frame(), offscreen.driver,
                                           offscreen.renderer, recording));
    std::cout << toText(reportPageIn(options.output)) << '\n';
}

void runPack(const Options& options) {
    const std::string recording = recordingAsAsked(options);
    OffscreenScene offscreen(options);
    const LoadedScene& loaded = offscreen.loaded;
    const PackedFiles files = filesToPack(SceneSource(loaded.text, loaded.home), loaded.settings);
    requireConsent(files.needingConsent(options.agreedFiles));

    offscreen.warnIfNothingIsInView();
    const SlowNotice notice("drawing the report's pictures");
    writePack(options.output, files, options.file, offscreen.frame(), offscreen.driver, offscreen.renderer, recording);
    std::cout << toText(options.output) << '\n';
}

}  // namespace mirrorlab
