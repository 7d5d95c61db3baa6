#include "app/window/screen.hpp"

#include "app/options.hpp"
#include "app/read_buffer.hpp"
#include "app/report.hpp"
#include "app/step_picture.hpp"
#include "app/thumbnails.hpp"
#include "gl/pipeline.hpp"
#include "inspect/guide_lines.hpp"
#include "inspect/stencil_view.hpp"
#include "io/image/image_file.hpp"

namespace mirrorlab {

Screen::Screen() : driver_(Driver::current(printWarning)) {}

/// Where ripples are all that moves and there is no time for them, a rough picture would not move either. An exact,
/// still one is better.
bool Screen::ripplesStandStill(const Workbench& bench) const {
    const bool onlyRipplesMove = bench.isAnimating() && bench.scene.objects.animated().empty();
    return onlyRipplesMove && bench.settings.adaptive && !canvas_.pace().quality().finishes;
}

Screen::Subject Screen::subjectOf(const Workbench& bench) const {
    Subject subject{};
    subject.seconds = ripplesStandStill(bench) ? 0 : bench.seconds;
    subject.scene = {bench.readings, bench.moves};
    subject.cameras = {bench.rig.camera().worldToView, bench.lens().camera.worldToView};
    subject.settings = bench.settings;
    subject.selected = bench.selected;
    subject.stepper = bench.stepper;
    if (bench.observer) subject.observed = bench.observer->watched;
    if (bench.lesson) subject.lessonStage = bench.lesson->stage;
    if (bench.lesson && bench.lesson->floor) subject.lessonFloor = bench.lesson->floor->tiles;
    return subject;
}

Change Screen::changeUntil(const Subject& now) const {
    if (!onCanvas_ || now.stepper) return Change::None;
    if (onCanvas_->scene != now.scene || onCanvas_->seconds != now.seconds) return Change::Objects;
    return onCanvas_->cameras != now.cameras ? Change::Camera : Change::None;
}

std::optional<Frame> Screen::nextFrame(Workbench& bench) {
    constexpr std::chrono::milliseconds pause(150);  // a hand that is dragging rests for less

    if (canvas_.resize(bench.viewport.width, bench.viewport.height, bench.settings.antialiasing)) {
        onCanvas_.reset();
        hasPicture_ = false;
    }
    bench.viewport = canvas_.full().viewport();
    bench.fitLessonToScene(thumbnailsBy(driver_, renderer_));

    const Subject subject = subjectOf(bench);
    const bool awaitsExactPicture = canvas_.isRough() && Clock::now() - lastMotion_ > pause;
    if (onCanvas_ == subject && !awaitsExactPicture && canvas_.full().isInMemory()) return std::nullopt;

    const Change change = changeUntil(subject);
    onCanvas_.reset();  // until it has been drawn, which may fail
    return canvas_.beginFrame(bench.frame(), change, renderer_);
}

void Screen::draw(FramePlan plan, Workbench& bench) {
    bench.fitToolsTo(plan);
    outcome_ = outcomeOf(plan, bench);
    drawStencilView(plan, bench);

    if (bench.stepper) {
        drawStep(plan, *bench.stepper);
    } else {
        FramePlan picture = bench.planPicture(std::move(plan));
        if (bench.selected != noObject) picture.steps.push_back(highlightStep(picture.frame, bench.selected));
        renderer_.execute(picture, canvas_.current());
    }

    outcome_.milliseconds = canvas_.endFrame();
    outcome_.isRough = canvas_.isRough();
    outcome_.ripplesStandStill = ripplesStandStill(bench);
    if (canvas_.isRough()) lastMotion_ = Clock::now();
    onCanvas_ = subjectOf(bench);
    hasPicture_ = true;
}

void Screen::drawStencilView(const FramePlan& plan, const Workbench& bench) {
    if (!bench.settings.stencilView ||
        !driver_.offers(driver_.framebuffers, "framebuffer objects for the stencil view")) {
        stencilView_.reset();
        return;
    }
    const int width = std::max(1, bench.viewport.width / 4);
    const int height = std::max(1, bench.viewport.height / 4);
    if (!stencilView_ || !stencilView_->suits(Canvas::Target::Memory, width, height, false))
        stencilView_ = std::make_unique<Canvas>(driver_, Canvas::Target::Memory, width, height, false);

    if (bench.stepper)
        renderer_.execute(planStencilView(bench.planPicture(plan), true), *stencilView_);
    else
        renderer_.execute(planStencilView(plan, false), *stencilView_);
    outcome_.stencilLegend = stencilViewLegend(plan);
}

void Screen::drawStep(const FramePlan& plan, const Workbench::Stepper& stepper) {
    const std::size_t index = stepper.stepsDone - 1;
    const Canvas& canvas = canvas_.current();
    outcome_.calls = listingOfStep(plan, index, renderer_, canvas);
    if (!driver_.framebuffers && stepper.buffer == Buffer::Color) {
        renderer_.execute(plan, canvas, stepper.stepsDone);  // with no tint, which is worked out in memory
        return;
    }
    const BufferPicture buffer = pictureAfterStep(plan, index, stepper.buffer, renderer_, canvasInMemory(plan.frame));
    canvas.drawImage(buffer.image);
    outcome_.legend = buffer.legend;
}

void Screen::show(const Workbench& bench) const {
    if (hasPicture_) {
        canvas_.show();
        return;
    }
    const Color background = bench.scene.background;
    if (driver_.framebuffers) glBindFramebuffer(GL_FRAMEBUFFER, 0);
    applyOverlayState();
    glClearColor(background.r, background.g, background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

bool Screen::needsAnotherFrame(const Workbench& bench) const {
    return onCanvas_ && (canvas_.isRough() || (bench.isAnimating() && !ripplesStandStill(bench)));
}

void Screen::forgetScenes() {
    renderer_.forgetScenes();
    canvas_.forgetTimes();
    onCanvas_.reset();
}

/// A window's own pixels may be covered by another window, and its depth and stencil may be of any format.
Canvas Screen::canvasInMemory(const Frame& frame) {
    return {driver_, Canvas::Target::Memory, frame.viewport.width, frame.viewport.height, frame.settings.antialiasing};
}

void Screen::saveScreenshot(Workbench& bench, const fs::path& file) {
    bench.fitLessonToScene(thumbnailsBy(driver_, renderer_));
    const FramePlan plan = bench.planPicture(bench.planFrame());
    const Canvas memory = canvasInMemory(plan.frame);
    renderer_.execute(plan, memory);
    writeFile(file, encodePng(readBuffer(memory, bench.stepper ? bench.stepper->buffer : Buffer::Color).image));
}

std::string Screen::drawReport(const Workbench& bench) {
    const Settings& settings = bench.lesson ? bench.lesson->userSettings : bench.settings;
    return mirrorlab::drawReport(bench.title, {&bench.scene, bench.rig.camera(), settings, bench.viewport}, driver_,
                                 renderer_);
}

}  // namespace mirrorlab
