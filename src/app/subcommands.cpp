#include "app/subcommands.hpp"

#include <chrono>
#include <iostream>
#include <ratio>

#include "app/headless_scene.hpp"
#include "app/pack_file.hpp"
#include "app/platform/platform.hpp"
#include "app/progress.hpp"
#include "app/project_pack.hpp"
#include "app/ray_painter.hpp"
#include "app/report.hpp"
#include "app/step_picture.hpp"
#include "cull/ray_cast.hpp"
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

std::string recordingAsAsked(const Options& options) {
    return options.recording.empty() ? "" : readRecording(options.recording);
}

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

void warnOfIdleKeys(const Options& options) {
    if (options.keyScript.empty()) return;
    std::set<std::string> idle;
    for (const KeyEvent& event : options.game->script()) {
        const bool wasPlayed = event.kind == KeyEvent::Kind::Press && event.time < options.game->time();
        if (wasPlayed && !options.game->hasAskedAbout(event.key)) idle.insert(event.key);
    }
    for (const std::string& key : idle)
        printWarning(
            fmt::format("{}: the program never asks about the key {}", toText(options.keyScript), inQuotes(key)));
    if (options.game->time() == 0) printWarning("no key is played at time 0; add --time or --frames");
}

/// One step past its last event, so that the program sees that too.
double endOfScript(const Options& options) {
    const std::vector<KeyEvent>& script = options.game->script();
    return (script.empty() ? 0 : script.back().time) + 2.0 / RunningGame::stepsPerSecond;
}

void playWholeScript(const Options& options) {
    startGame(options);
    runGameUntil(*options.game, endOfScript(options));
    warnOfIdleKeys(options);
}

/// A small GIF of the next few seconds, or of as many as the script of keys lasts.
std::string recordProgram(HeadlessScene& headless, const Options& options) {
    constexpr double framesPerSecond = 10;
    const double seconds = std::clamp(endOfScript(options) + 1 - options.seconds, 4.0, 60.0);
    const auto frames = static_cast<std::size_t>(seconds * framesPerSecond);
    const int width = std::min(options.width, 480);
    const Canvas canvas(headless.driver(), Canvas::Target::Memory, width,
                        std::max(1, options.height * width / options.width), headless.settings().antialiasing);

    GifWriter gif(canvas.viewport().width, canvas.viewport().height);
    Progress progress(frames);
    for (std::size_t i = 0; i < frames; ++i) {
        runGameUntil(*options.game, options.seconds + static_cast<double>(i) / framesPerSecond);
        const auto draw = [&] {
            Frame frame = headless.frame();
            frame.viewport = canvas.viewport();
            headless.renderer().execute(optimise(planFrame(frame)), canvas);
            return canvas.readColor();
        };
        gif.add(headless.driver().drawAgainIfRefused(draw), 1 / framesPerSecond);
        progress.show(i + 1);
    }
    return gif.finishInMemory();
}

void packProgram(const Options& options) {
    std::string recording = recordingAsAsked(options);
    HeadlessScene headless(options);
    requireConsent(projectFilesOf(*options.game, options.agreedFiles).needingConsent());

    // The report is on the frame at --time, and the recording goes on from there.
    const Scene sceneOfReport = headless.scene();
    Frame frame = headless.frame();
    frame.scene = &sceneOfReport;
    if (recording.empty()) recording = recordProgram(headless, options);

    // The program may have read more files by now.
    const ProjectFiles files = projectFilesOf(*options.game, options.agreedFiles);
    requireConsent(files.needingConsent());
    const SlowNotice notice("drawing the report's pictures");
    const std::string report = drawReport(headless.title(), frame, headless.driver(), headless.renderer(), recording);
    writeProjectPack(options.output, files, report, recording);
    std::cout << toText(options.output) << '\n';
}

}  // namespace

void runRender(const Options& options) {
    HeadlessScene headless(options);
    const std::size_t frames = options.frames.value_or(1);
    const Scene& scene = headless.scene();
    const Camera start = options.circles ? withRoomToCircle(scene.camera, scene.objects) : scene.camera;
    std::optional<GifWriter> gif;
    if (options.writesGif()) gif.emplace(options.output, options.width, options.height);
    RayPainter rayPainter(headless.driver(), headless.renderer());
    Progress progress(frames);
    Statistics statistics;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        std::optional<SlowNotice> notice;  // later frames have the progress bar
        if (frame == 0) notice.emplace("drawing");
        const auto elapsed = static_cast<double>(frame);
        std::optional<Camera> camera;
        if (options.circles) camera = circled(start, Radians(2 * pi * elapsed / static_cast<double>(frames)));
        const auto draw = [&] {
            FramePlan plan = headless.planAt(options.seconds + elapsed / options.framesPerSecond, camera);
            statistics = statisticsOf(plan);
            if (options.ray) return BufferPicture{rayPainter.pictureOf(plan, *options.ray, headless.canvas()), {}};
            if (options.observes) plan = planObserver(plan, 0, observerCamera(plan, 0));
            if (!options.step) plan = withGuides(std::move(plan));
            return bufferAfter(plan, options.step.value_or(Renderer::allSteps), options.buffer, headless.renderer(),
                               headless.canvas());
        };
        const BufferPicture picture = headless.driver().drawAgainIfRefused(draw);

        if (gif)
            gif->add(picture.image, 1 / options.framesPerSecond);
        else
            writeFile(options.frames ? numbered(options.output, frame + 1, frames) : options.output,
                      encodePng(picture.image));
        if (options.frames) progress.show(frame + 1);
    }
    if (gif) gif->finish();
    if (options.game != nullptr) warnOfIdleKeys(options);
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
    Loading ofFile;
    if (options.game != nullptr) playWholeScript(options);
    const Scene scene = options.game != nullptr ? options.game->scene() : loadAsAsked(options, ofFile).scene;
    const Loading& loading = options.game != nullptr ? options.game->loading() : ofFile;
    std::size_t triangles = 0;
    std::size_t mirrors = 0;
    for (ObjectId id = 0; id < scene.objects.size(); ++id) {
        const Object& object = scene.objects[id];
        if (!object.mesh) continue;
        triangles += object.mesh->triangleCount();
        if (object.material->isMirror() || object.material->isCurvedMirror()) ++mirrors;
    }
    std::cout << toText(options.game != nullptr ? programPath().stem() : options.file) << ": "
              << countOf(scene.objects.size(), "object") << ", " << countOf(triangles, "triangle") << ", "
              << countOf(mirrors, "mirror") << ", " << countOf(scene.lights.size(), "light") << ", "
              << countOf(loading.assets.textureCount(), "texture") << "; " << verdictOn(loading) << '\n';
    if (options.game != nullptr && !options.game->text.empty()) std::cout << options.game->text << '\n';
    printCameras(scene);
    for (const auto& [path, model] : loading.assets.models) printRig(toText(path.filename()), *model.rig);
    for (const auto& [name, sentence] : loading.standIns) std::cout << "note: " << sentence << '\n';
    for (const std::string& note : loading.notes) std::cout << "note: " << note << '\n';
}

void runBench(const Options& options) {
    constexpr std::size_t warmUpFrames = 2;  // in which buffers are filled and the driver compiles
    HeadlessScene headless(options);
    const std::size_t frames = options.frames.value_or(60);
    const SlowNotice notice("timing " + countOf(frames, "frame"));
    std::vector<double> times;
    Statistics statistics;
    for (std::size_t frame = 0; frame < warmUpFrames + frames; ++frame) {
        headless.renderer().forgetPictures();
        const auto start = std::chrono::steady_clock::now();
        const FramePlan plan = headless.planAt(options.seconds + static_cast<double>(frame) / 60);
        headless.renderer().execute(plan, headless.canvas());
        headless.canvas().resolve();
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
                                     {"renderer", headless.driver().name},
                                     {"width", std::int64_t{options.width}},
                                     {"height", std::int64_t{options.height}}})
              << '\n';
}

void runReport(const Options& options) {
    const std::string recording = recordingAsAsked(options);
    HeadlessScene headless(options);
    headless.warnIfNothingIsInView();
    const SlowNotice notice("drawing the report's pictures");
    writeReport(options.output,
                drawReport(headless.title(), headless.frame(), headless.driver(), headless.renderer(), recording));
    std::cout << toText(reportPageIn(options.output)) << '\n';
}

void runPack(const Options& options) {
    if (options.game != nullptr) {
        packProgram(options);
        return;
    }
    const std::string recording = recordingAsAsked(options);
    HeadlessScene headless(options);
    const LoadedScene& loaded = headless.loaded();
    const PackedFiles files = filesToPack(SceneSource(loaded.text, loaded.home), loaded.settings);
    requireConsent(files.needingConsent(options.agreedFiles));

    headless.warnIfNothingIsInView();
    const SlowNotice notice("drawing the report's pictures");
    writePack(options.output, files, options.file, headless.frame(), headless.driver(), headless.renderer(), recording);
    std::cout << toText(options.output) << '\n';
}

}  // namespace mirrorlab
