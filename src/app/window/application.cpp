#include "app/window/application.hpp"

#include <algorithm>
#include <iostream>

#include "app/pack_file.hpp"
#include "app/pictures_in_memory.hpp"
#include "app/platform/platform.hpp"
#include "app/project_pack.hpp"
#include "app/report.hpp"
#include "app/window/painters.hpp"
#include "app/window/scene_file_host.hpp"
#include "app/window/window.hpp"
#include "gl/glut_window.hpp"
#include "io/image/image_file.hpp"

namespace mirrorlab {
namespace {

/// The exact picture, without the HUD, the selection's highlight or the stepper's tint.
Image screenshotOf(Workbench& bench, Driver& driver, Renderer& renderer) {
    bench.shareWindow(bench.window(), 0);  // the editor's panel takes its part again in the next frame
    bench.fitLessonToScene(thumbnailsBy(driver, renderer));
    return driver.drawAgainIfRefused([&] {
        bench.viewport.capabilities = driver.capabilities();
        FramePlan plan = bench.planFrame();
        ScreenshotPainter painter(driver, renderer);
        bench.tool->copy()->draw(std::move(plan), painter);  // the window's own tool keeps what it knows
        return painter.picture;
    });
}

/// The program with a window. It owns the workbench and the window, and does the commands that need more than the
/// workbench.
class Application final : public SceneFileHost {
public:
    /// The window opens once the scene is loaded. If loading is slow, it opens sooner, to say so.
    explicit Application(const Options& options) : options_(options) {
        bench.viewport = {options.width, options.height};
        OpenScene::Listener listener;
        listener.onSlowLoad = [this](const std::string& activity) { window().announce(activity); };
        listener.onAssetsReplaced = [this] {
            if (window_) window_->forgetScenes();
        };
        if (!stateFolder().empty()) recoveryFolder = stateFolder() / "recovery";
        openFirst(options, listener);
    }

    /// GLUT cannot refuse to close a window. So if there was unsaved work, a new window opens with the question.
    void run() {
        while (true) {
            window();
            glutMainLoop();
            if (!mayEnd_) quit();
            if (mayEnd_) return;
            window_.reset();
        }
    }

    /// If the user quits again in place of answering the question, the unsaved work is kept in a new file.
    void quit() override {
        if (bench.question() != nullptr && bench.session.hasUnsavedWork()) {
            const fs::path file = keepUnsavedWork();
            std::cerr << "mirrorlab: the unsaved work is in " << toText(file) << '\n';
            end();
        } else {
            leaveScene([this] {
                discardRecoveryCopy();
                end();
            });
        }
    }

    void switchFullScreen() override { glutFullScreenToggle(); }

    void saveScreenshot() override {
        const fs::path file = unusedName("mirrorlab", ".png");
        writeFile(file, encodePng(screenshotOf(bench, window().driver(), window().renderer())));
        bench.say("Saved " + toText(file));
    }

    void saveReport() override {
        checkViewAndThen([this] { writeReportOfView(); });
    }

    void pack() override {
        if (bench.game != nullptr && bench.sessionHasGamesLevel)
            checkWorkAndThen([this] { packProjectWithConsent(); });
        else
            checkViewAndThen([this] { packWithConsent(); });
    }

    void switchRecording() override {
        if (bench.status.isRecording) {
            window().stopRecording();
            recordings.add(gifBeingRecorded_);
            if (bench.sessionHasGamesLevel) gifOfGame_ = gifBeingRecorded_;
        } else {
            window().finishRecording();  // the one before, so that its name is taken
            gifBeingRecorded_ = unusedName("mirrorlab", ".gif");
            window().startRecording(gifBeingRecorded_);
        }
    }

private:
    /// Opens it, if there is none yet.
    Window& window() {
        if (!window_)
            window_ = std::make_unique<Window>(bench, *this, options_, [this] { return openScene->reloadIfSaved(); });
        return *window_;
    }

    /// The present view, with the user's own settings and not the lesson's.
    Frame usersFrame() const { return {&bench.scene(), bench.rig.camera(), bench.userSettings(), bench.window()}; }

    /// A report is drawn from the present view, so it asks first if that shows nothing.
    void checkViewAndThen(const Action& then) {
        if (!showsNothing(usersFrame(), window().driver(), window().renderer())) {
            then();
            return;
        }
        const Action fromScenesView = [this, then] {
            bench.resetCamera();
            then();
        };
        bench.dialog = Question{"This view shows none of the scene's objects, so its report would be empty.",
                                {{"Use the scene's own view", fromScenesView}, {"Use this view", then}, {"Cancel"}}};
    }

    void writeReportOfView() {
        const fs::path folder = unusedName("mirrorlab-report", "");
        window().announce("Drawing the report's pictures");
        writeReport(folder, drawReport(bench.status.title, usersFrame(), window().driver(), window().renderer()));
        bench.say("Saved " + toText(reportPageIn(folder)));
    }

    void packWithConsent() {
        window().announce("Packing the scene and its report");
        const auto files =
            std::make_shared<const PackedFiles>(filesToPack(bench.session.sourceToSave(), bench.userSettings()));
        askConsentAndThen(files->needingConsent(bench.agreedFiles), [this, files] { writeZipOf(*files); });
    }

    /// A program is packed from its files, so the level must have been saved. And a hand-in should have a GIF.
    void checkWorkAndThen(const Action& then) {
        if (bench.session.hasUnsavedWork()) {
            bench.say("Save the level first, with Ctrl+s");
        } else if (gifOfGame_.empty()) {
            bench.dialog = Question{"There is no recording of the game yet. F7 starts and stops one.",
                                    {{"Pack without one", then}, {"Cancel"}}};
        } else {
            then();
        }
    }

    void packProjectWithConsent() {
        window().finishRecording();
        window().announce("Packing the program and its report");
        const auto files = std::make_shared<const ProjectFiles>(projectFilesOf(*bench.game, bench.agreedFiles));
        askConsentAndThen(files->needingConsent(), [this, files] {
            const fs::path zip = unusedName("mirrorlab", ".zip");
            window().announce("Packing the program and its report");
            const std::string gif = gifOfGame_.empty() ? "" : readRecording(gifOfGame_);
            const std::string report =
                drawReport(bench.status.title, usersFrame(), window().driver(), window().renderer(), gif);
            writeProjectPack(zip, *files, report, gif);
            bench.say("Saved " + toText(zip));
        });
    }

    void askConsentAndThen(const ConsentReasons& doubts, const Action& write) {
        if (doubts.empty()) {
            write();
            return;
        }
        constexpr std::size_t mostLines = 12;
        std::cerr << "mirrorlab: note: the pack would take these files too:\n" << listOf(doubts, doubts.size());
        bench.dialog =
            Question{.text = "Whoever gets the ZIP will get these files too:\n\n" + listOf(doubts, mostLines),
                     .answers = {{"Pack them", write}, {"Cancel"}},
                     .chosen = 1};
    }

    void writeZipOf(const PackedFiles& files) {
        const fs::path zip = unusedName("mirrorlab", ".zip");
        window().finishRecording();
        window().announce("Packing the scene and its report");
        const fs::path gif = recordings.ofOpenScene(openScene->file());
        writePack(zip, files, toPath(bench.status.title), usersFrame(), window().driver(), window().renderer(),
                  gif.empty() ? "" : readRecording(gif));
        bench.say("Saved " + toText(zip) + (gif.empty() ? "" : ", with " + toText(gif)));
    }

    fs::path keepUnsavedWork() {
        try {
            fs::path file = saveAsNew();
            discardRecoveryCopy();
            return file;
        } catch (const std::runtime_error&) {  // the folder may be read-only
            return writeRecoveryCopy();
        }
    }

    void end() {
        mayEnd_ = true;
        recoveryFolder.clear();  // GLUT's timers may run once more
        if (!window().isOpen()) return;
        window().stopRecording();
        window().finishRecording();
        glutLeaveMainLoop();
    }

    Options options_;
    std::unique_ptr<Window> window_;
    fs::path gifBeingRecorded_;
    fs::path gifOfGame_;  // the latest
    bool mayEnd_ = false;
};

}  // namespace

void runWindow(const Options& options) {
    Application(options).run();
    if (options.game != nullptr) options.game->throwIfFailed();
}

}  // namespace mirrorlab
