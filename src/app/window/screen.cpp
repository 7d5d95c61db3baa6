#include "app/window/screen.hpp"

#include "app/pictures_in_memory.hpp"
#include "app/window/painters.hpp"
#include "gl/pipeline.hpp"
#include "inspect/stencil_view.hpp"

namespace mirrorlab {

/// If only ripples move and there is no time to draw them, a rough picture would not move either. An exact, still
/// picture is better.
bool Screen::ripplesStandStill(const Workbench& bench) const {
    const bool onlyRipplesMove = bench.isAnimating() && !bench.scene().hasMotion() && !bench.showsGame();
    return onlyRipplesMove && bench.settings().adaptive && !canvas_.pace().quality().finishes;
}

Screen::PictureInputs Screen::inputsOf(const Workbench& bench) const {
    PictureInputs inputs{};
    inputs.sceneRevision = bench.revision();
    const bool clockShows = bench.scene().moves() && !ripplesStandStill(bench);
    inputs.seconds = clockShows ? bench.objects().seconds() : 0;
    inputs.cameras = {bench.rig.camera().worldToView, bench.lens().camera.worldToView};
    inputs.fov = bench.rig.camera().fov;
    inputs.settings = bench.settings();
    inputs.capabilities = bench.viewport.capabilities;
    inputs.selected = bench.session.selectedObject();
    inputs.tool = bench.tool->state();
    if (const Lesson* lesson = bench.lesson()) {
        inputs.lessonStage = lesson->stage;
        if (lesson->floor) inputs.lessonFloor = lesson->floor->tiles;
    }
    return inputs;
}

Change Screen::changeUntil(const PictureInputs& now, const std::string& sceneTitle) const {
    if (!onCanvas_) return sceneTitle == sceneTitle_ ? Change::None : Change::WholeScene;
    if (onCanvas_->sceneRevision != now.sceneRevision || onCanvas_->seconds != now.seconds) return Change::Objects;
    return onCanvas_->cameras != now.cameras ? Change::Camera : Change::None;
}

std::optional<Frame> Screen::beginFrame(Workbench& bench) {
    constexpr std::chrono::milliseconds rest(150);  // a hand that is dragging pauses for less than this

    const bool pictureIsLost =
        canvas_.resize(bench.viewport.width, bench.viewport.height, bench.settings().antialiasing);
    if (pictureIsLost) {
        onCanvas_.reset();
        inRayInset_.reset();
        hasPicture_ = false;
    }
    bench.viewport = canvas_.full().viewport();
    bench.fitLessonToScene(thumbnailsBy(driver_, renderer_));

    const PictureInputs inputs = inputsOf(bench);
    const bool exactPictureIsDue = showsDraft() || (canvas_.isRough() && Clock::now() - lastMotion_ > rest);
    if (onCanvas_ == inputs && !exactPictureIsDue && canvas_.full().isInMemory()) return std::nullopt;

    lastChange_ = changeUntil(inputs, bench.status.title);
    sceneTitle_ = bench.status.title;
    onCanvas_.reset();  // until it has been drawn, which may fail
    const Frame exact = bench.frame();
    const Frame inTime = canvas_.beginFrame(exact, lastChange_, renderer_);
    return bench.hasTool() ? exact : inTime;  // a rough frame has other views and steps than those that a tool shows
}

void Screen::inspect(const FramePlan& plan, Workbench& bench) {
    bench.tool->fitTo(plan);
    outcome_ = outcomeOf(plan);
    outcome_.drawnAt = canvas().viewport();
    drawStencilView(plan, bench);
}

void Screen::endFrame(const Workbench& bench) {
    outcome_.milliseconds = canvas_.endFrame();
    outcome_.isRough = canvas_.isRough();
    outcome_.ripplesStandStill = ripplesStandStill(bench);
    if (canvas_.isRough()) lastMotion_ = Clock::now();
    onCanvas_ = inputsOf(bench);
    hasPicture_ = true;
}

void Screen::drawStencilView(const FramePlan& plan, const Workbench& bench) {
    if (!bench.settings().stencilView ||
        !driver_.offers(driver_.framebuffers, "framebuffer objects for the stencil view")) {
        stencilView_.reset();
        return;
    }
    const Viewport size = sizeOfStencilView(bench.viewport);
    if (!stencilView_ || !stencilView_->suits(Canvas::Target::Memory, size.width, size.height, false))
        stencilView_ = std::make_unique<Canvas>(driver_, Canvas::Target::Memory, size.width, size.height, false);

    renderer_.execute(bench.tool->stencilViewOf(plan), *stencilView_);
    outcome_.stencilLegend = stencilViewLegend(plan);
}

void Screen::drawWithTool(FramePlan plan, const Workbench& bench) {
    // The camera's small picture stays as it is while only the tool or its own camera changes.
    PictureInputs ofInset = inputsOf(bench);
    ofInset.tool.clear();
    ofInset.cameras.second = {};

    CanvasPainter painter(driver_, renderer_, rayPainter_, canvas());
    painter.highlighted = bench.session.selectedObject();
    painter.keepsInset = inRayInset_ == ofInset;
    bench.tool->draw(std::move(plan), painter);
    if (painter.keepsInset) inRayInset_ = ofInset;
}

void Screen::show(const Workbench& bench) const {
    if (hasPicture_) {
        canvas_.show();
        return;
    }
    const Color background = bench.scene().background;
    if (driver_.framebuffers) glBindFramebuffer(GL_FRAMEBUFFER, 0);
    applyOverlayState();
    glClearColor(background.r, background.g, background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Screen::startAfresh() {
    canvas_.forgetTimes();
    inRayInset_.reset();
    onCanvas_.reset();
}

bool Screen::needsAnotherFrame(const Workbench& bench) const {
    if (!onCanvas_) return false;
    const bool hasLostShaders = onCanvas_->capabilities != driver_.capabilities();
    return hasLostShaders || canvas_.isRough() || (bench.isAnimating() && !ripplesStandStill(bench));
}

}  // namespace mirrorlab
