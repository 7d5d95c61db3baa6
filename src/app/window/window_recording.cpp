// How the window records a GIF.
#include "app/window/window.hpp"
#include "gl/glut_window.hpp"
#include "text/text.hpp"

namespace mirrorlab {

void Window::startRecording(const fs::path& file) {
    recorder_ = std::make_unique<Recorder>(file, bench_.window(), *driver_, *renderer_);
    recorder_->see(bench_, screen_->outcome());
    bench_.status.isRecording = true;
    bench_.say("Recording; F7 stops");
    recordFrame();
}

void Window::recordFrame() {
    glutSetWindow(id_);
    catchErrors([&] { recorder_->tick(events_.pointer()); });
    recordingTimer_.start(Recorder::periodMs, [this] { recordFrame(); });
}

void Window::stopRecording() {
    if (!bench_.status.isRecording) return;
    bench_.status.isRecording = false;
    bench_.status.message = {};
    recorder_->stop();
    recordingTimer_.start(0, [this] { drawRecordingBetweenFrames(); });
}

void Window::drawRecordingBetweenFrames() {
    if (!recorder_ || bench_.status.isRecording) return;
    glutSetWindow(id_);
    catchErrors([&] { drawSomeOfRecording(); });
    requestFrame();
    if (recorder_) recordingTimer_.start(1, [this] { drawRecordingBetweenFrames(); });
}

void Window::finishRecording() {
    while (recorder_ && !bench_.status.isRecording) {
        announce("Drawing the recording");
        drawSomeOfRecording();
    }
}

void Window::drawSomeOfRecording() {
    // While it is out of the window's hands, a failure ends the recording.
    std::unique_ptr<Recorder> recorder = std::move(recorder_);
    bench_.status.activity.clear();
    const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(150);
    while (recorder->framesToDraw() > 0 && Clock::now() < deadline) recorder->drawNext();

    if (recorder->framesToDraw() == 0) {
        bench_.say("Saved " + toText(recorder->file()));
        return;
    }
    bench_.status.activity = fmt::format("Drawing the recording: {} to go", countOf(recorder->framesToDraw(), "frame"));
    recorder_ = std::move(recorder);
}

}  // namespace mirrorlab
