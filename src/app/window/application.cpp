#include "app/window/application.hpp"

#include <algorithm>
#include <iostream>

#include "app/pack_file.hpp"
#include "app/platform.hpp"
#include "app/read_buffer.hpp"
#include "app/report.hpp"
#include "app/step_picture.hpp"
#include "app/thumbnails.hpp"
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
    const FramePlan plan = bench.planFrame();
    const Canvas canvas = canvasInMemory(driver, plan.frame);
    if (const Stepper* stepper = bench.stepper())
        return plainPictureAfterStep(plan, stepper->stepsDone - 1, stepper->buffer, renderer, canvas).image;
    renderer.execute(bench.throughTool(plan), canvas);
    return canvas.readColor();
}

/// Names the files that the user may not want to give away.
Question questionAbout(const fs::path& zip, const PackRemarks& remarks) {
    constexpr std::size_t mostLines = 10;
    std::string text = toText(zip) + " holds these files of yours. Check them before you give it away.\n";
    for (std::size_t i = 0; i < std::min(remarks.surprises.size(), mostLines); ++i)
        text += '\n' + printable(toText(remarks.surprises[i]));
    if (remarks.surprises.size() > mostLines)
        text += fmt::format("\nand {} more, which the console lists", remarks.surprises.size() - mostLines);
    return {text, {{"Keep it"}, {"Delete the ZIP", [zip] { fs::remove(zip); }}}};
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
        const fs::path folder = unusedName("mirrorlab-report", "");
        window().announce("Drawing the report's pictures");
        writeReport(folder, drawReport(bench.status.title, usersFrame(), window().driver(), window().renderer()));
        bench.say("Saved " + toText(reportPageIn(folder)));
    }

    void pack() override {
        const fs::path zip = unusedName("mirrorlab", ".zip");
        const SceneSource& source = bench.session.sourceToSave();
        window().announce("Packing the scene and its report");
        const fs::path gif = recordings.ofOpenScene(openScene->file());
        const PackRemarks remarks = writePack(zip, source, toPath(bench.status.title), usersFrame(), window().driver(),
                                              window().renderer(), gif.empty() ? "" : readRecording(gif));
        remarks.print();
        bench.say("Saved " + toText(zip) + (gif.empty() ? "" : ", with " + toText(gif)));
        if (!remarks.warnings.empty()) bench.dialog = questionAbout(zip, remarks);
    }

    void switchRecording() override {
        if (bench.status.isRecording) {
            window().stopRecording();
            recordings.add(gifBeingRecorded_);
        } else {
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
        if (window().isOpen()) glutLeaveMainLoop();
    }

    Options options_;
    std::unique_ptr<Window> window_;
    fs::path gifBeingRecorded_;
    bool mayEnd_ = false;
};

}  // namespace

void runWindow(const Options& options) { Application(options).run(); }

}  // namespace mirrorlab
