#include "app/window/recorder.hpp"

#include <utility>

#include "io/limits.hpp"

namespace mirrorlab {
namespace {

/// Roughly. A copy shares its meshes, except for those that are bent anew in each frame.
std::size_t bytesInCopyOf(const Hierarchy& objects) {
    std::size_t bytes = objects.size() * (sizeof(Object) + sizeof(Matrix) + sizeof(BoundsTree::Node));
    for (ObjectId id = 0; id < objects.size(); ++id)
        if (objects[id].skin) bytes += objects[id].mesh->vertices.size() * sizeof(Vertex);
    return bytes;
}

}  // namespace

Recorder::Recorder(fs::path file, const Viewport& window, Driver& driver, Renderer& renderer)
    : file_(std::move(file)), gif_(file_, window.width, window.height), painter_(driver, renderer) {}

void Recorder::see(const Workbench& bench, const FrameOutcome& outcome) {
    const EditSession& session = bench.session;
    Shot shot{};
    if (latest_.shot && sceneRevision_ == bench.committedRevision()) {
        shot.scene = latest_.shot->scene;
    } else {
        shot.scene = std::make_shared<Scene>(bench.scene());
        sceneRevision_ = bench.committedRevision();
    }
    shot.sceneSeconds = bench.objects().seconds();
    const ObjectId selected = session.selectedObject();
    const bool isDragged = selected != noObject && session.revision() != session.committedRevision();
    if (isDragged) shot.dragged = {selected, bench.objects()[selected].pose};

    // There is no panel in the GIF, so the picture fills it. The pointer would then point at the wrong things.
    shot.frame = bench.frame();
    shot.frame.scene = shot.scene.get();
    shot.frame.camera = bench.rig.camera();
    shot.frame.viewport = bench.window();
    shot.showsPointer = bench.panelWidth == 0;

    shot.tool = bench.tool->copy();
    shot.hud = hudForRecording(bench, outcome);
    shot.fontSizes = fontSizesFor(bench.window(), bench.settings().textSize, bench.desktopScale);
    latest_.shot = std::make_shared<const Shot>(std::move(shot));
}

void Recorder::tick(Vec2 pointer) {
    latest_.pointer = pointer;
    const bool hasChanged = frames_.empty() || frames_.back().shot != latest_.shot || frames_.back().pointer != pointer;
    const bool sceneIsNew = frames_.empty() || frames_.back().shot->scene != latest_.shot->scene;
    if (sceneIsNew) bytesCopied_ += bytesInCopyOf(latest_.shot->scene->objects);
    if (hasChanged) begin(latest_);

    // Each edit, and each step of a game, has cost a copy of the scene. Before those fill the memory, they are drawn.
    if (bytesCopied_ <= 500 * megabyte) return;
    while (frames_.size() > 1) drawNext();
    bytesCopied_ = 0;
    frameStart_ = Clock::now();
}

void Recorder::insertMenu(MenuImitation menu) {
    Shot shot = *latest_.shot;
    shot.menu = std::move(menu);
    begin({std::make_shared<const Shot>(std::move(shot)), latest_.pointer});
    frameStart_ -= std::chrono::seconds(1);
}

void Recorder::stop() {
    if (frames_.back().shot != latest_.shot) {
        begin(latest_);
        frameStart_ -= std::chrono::seconds(1);  // or the result of the last action would only flash by
    }
    endFrame();
    hasStopped_ = true;
}

void Recorder::begin(RecordedFrame frame) {
    if (!frames_.empty()) endFrame();
    frames_.push_back(std::move(frame));
    frameStart_ = Clock::now();
}

void Recorder::endFrame() {
    frames_.back().seconds = std::chrono::duration<double>(Clock::now() - frameStart_).count();
}

void Recorder::drawNext() {
    const RecordedFrame frame = std::move(frames_.front());
    frames_.pop_front();
    gif_.add(painter_.pictureOf(frame.shot, frame.pointer), frame.seconds);
    if (hasStopped_ && frames_.empty()) gif_.finish();
}

}  // namespace mirrorlab
