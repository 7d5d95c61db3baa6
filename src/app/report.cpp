#include "app/report.hpp"

#include <set>
#include <system_error>

#include "app/pictures_in_memory.hpp"
#include "app/ray_painter.hpp"
#include "app/step_picture.hpp"
#include "inspect/lesson.hpp"
#include "inspect/ray/ray_diagram.hpp"
#include "inspect/report_page.hpp"
#include "inspect/step_text.hpp"
#include "io/image/image_file.hpp"
#include "io/limits.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

std::string pngOf(const Image& image, int width) {
    return encodePng(image.width <= width ? image
                                          : resized(image, width, std::max(1, image.height * width / image.width)));
}

/// All of a short frame. Of a long one: its start, its end, and one whole mirror through its five steps.
std::set<std::size_t> stepsWorthShowing(const Steps& steps) {
    constexpr std::size_t mostSteps = 16;
    const auto first = [&](StepKind kind, ViewId reflection) {
        const auto found = std::find_if(steps.begin(), steps.end(), [&](const Step& step) {
            return step.kind == kind && step.reflection == reflection;
        });
        return static_cast<std::size_t>(found - steps.begin());
    };
    constexpr ViewId largest = 1;
    const std::size_t mark = first(StepKind::Mark, largest);
    const std::size_t reset = first(StepKind::Reset, largest);
    const std::size_t seal = first(StepKind::Seal, largest);
    const std::size_t blend = std::min({first(StepKind::Blend, largest), first(StepKind::Composite, largest), seal});

    std::set<std::size_t> shown{0, steps.size() - 1};
    if (steps.size() > mostSteps && mark < steps.size()) {
        shown.insert({first(StepKind::Opaque, 0), first(StepKind::CastShadows, 0), first(StepKind::AddLight, 0),
                      mark - 1, mark, reset, reset + 1, blend - 1, blend, seal});
        shown.erase(steps.size());
    } else {
        for (std::size_t index = 0; index < std::min(steps.size(), mostSteps); ++index) shown.insert(index);
    }
    return shown;
}

class Illustrator {
public:
    Illustrator(const FramePlan& plan, Driver& driver, Renderer& renderer)
        : plan_(plan),
          renderer_(renderer),
          thumbnails_(thumbnailsBy(driver, renderer)),
          rayPainter_(driver, renderer),
          canvas_(driver, Canvas::Target::Memory, plan.frame.viewport.width, plan.frame.viewport.height,
                  plan.frame.settings.antialiasing) {}

    std::vector<Figure> onAndOff() {
        Settings on = plan_.frame.settings;
        Settings off = plan_.frame.settings;
        on.reflections = true;
        off.reflections = false;
        return {{pictureOf(planWith(on), large), "Reflections on"},
                {pictureOf(planWith(off), large), "Reflections off"}};
    }

    std::vector<Figure> lesson() {
        const LessonFloor floor = chooseFloor(plan_.frame, thumbnails_);
        std::vector<Figure> figures;
        for (const LessonStage& stage : lessonStages()) {
            const std::size_t index = figures.size();
            Frame frame = plan_.frame;
            frame.settings = settingsAtStage(index, frame.settings);
            const LessonRemark remark = remarkOnStage(index, frame, floor, thumbnails_);
            const std::string_view offer =
                remark.stageIsUnseen ? " A report on the lesson's own scene, lesson.toml, shows this stage." : "";
            figures.push_back({pictureOf(planFrame(frameAtStage(index, frame, floor)), medium),
                               fmt::format("{}. {}", index + 1, stage.title),
                               fmt::format("{} {}{}", stage.caption, remark.text, offer), codeOfStage(index)});
        }
        return figures;
    }

    std::vector<StepFigure> steps() {
        std::vector<StepFigure> figures;
        std::size_t next = 0;
        for (const std::size_t index : stepsWorthShowing(plan_.steps)) {
            if (index > next) figures.push_back({summaryOf(next, index)});
            figures.push_back(stepAt(index));
            next = index + 1;
        }
        return figures;
    }

    std::vector<Figure> observer() {
        std::vector<Figure> figures;
        for (const View& view : std::span(plan_.views).first(std::min<std::size_t>(plan_.views.size(), 2)))
            figures.push_back(
                {pictureOf(planObserver(plan_, view.id, observerCamera(plan_, view.id)), large),
                 "Culling for " + describe(plan_, view),
                 "Its eye and frustum, the verdicts on the bounds, and only the triangles that were sent to GL.",
                 {},
                 observerLegend()});
        return figures;
    }

    Figure ray() {
        const PixelPlace pixel = tellingPixel(plan_);
        return {pngOf(rayPainter_.pictureOf(plan_, pixel, canvas_), large),
                fmt::format("The line of sight through pixel {}, {}", pixel.x, pixel.y),
                "At each mirror it leaves at the angle at which it came. GL does not bend it: it draws a flipped copy "
                "of the scene, in which the straight line meets the same point.",
                {},
                {{rayColor, "line of sight"},
                 {virtualColor, "straight on to the virtual image"},
                 {white, "normal"},
                 {angleColor, "equal angles"}}};
    }

private:
    // The widths of the pictures, in pixels.
    static constexpr int large = 1280;
    static constexpr int medium = 640;
    static constexpr int thumbnail = 420;

    FramePlan planWith(const Settings& settings) const {
        return planFrame({plan_.frame.scene, plan_.frame.camera, settings, plan_.frame.viewport});
    }

    std::string pictureOf(const FramePlan& plan, int width) {
        renderer_.execute(plan, canvas_);
        return pngOf(canvas_.readColor(), width);
    }

    StepFigure stepAt(std::size_t index) {
        const Step& step = plan_.steps[index];
        StepFigure figure{fmt::format("Step {}: {}", index + 1, describe(plan_, step)),
                          listingOfStep(plan_, index, renderer_, canvas_)};
        if (step.intoTile) {
            const BufferPicture picture = pictureAfterStep(plan_, index, Buffer::Depth, renderer_, canvas_);
            figure.buffers.push_back({pngOf(picture.image, thumbnail), "Shadow map", "", {}, picture.legend});
            return figure;
        }
        for (const auto& [buffer, name] :
             {std::pair(Buffer::Color, "Colour"), {Buffer::Stencil, "Stencil"}, {Buffer::Depth, "Depth"}}) {
            const BufferPicture picture = pictureAfterStep(plan_, index, buffer, renderer_, canvas_);
            figure.buffers.push_back({pngOf(picture.image, thumbnail), name, "", {}, picture.legend});
        }
        return figure;
    }

    std::string summaryOf(std::size_t first, std::size_t end) const {
        if (end == first + 1) return fmt::format("Step {} is not shown: {}.", end, describe(plan_, plan_.steps[first]));
        std::size_t marks = 0;
        std::size_t shadows = 0;
        std::size_t draws = 0;
        int deepest = 0;
        for (const Step& step : std::span(plan_.steps).subspan(first, end - first)) {
            marks += step.kind == StepKind::Mark ? 1 : 0;
            shadows += step.kind == StepKind::AddLight ? 1 : 0;
            draws += step.draws().size();
            deepest = std::max(deepest, plan_.views[step.view].level);
        }
        return fmt::format(
            "Steps {} to {} are not shown. They mark {}, go as deep as level {}, add a light in {} and make {}.",
            first + 1, withCommas(end), countOf(marks, "more mirror"), deepest, countOf(shadows, "step"),
            countOf(draws, "draw call"));
    }

    const FramePlan& plan_;
    Renderer& renderer_;
    DrawPicture thumbnails_;
    RayPainter rayPainter_;
    Canvas canvas_;
};

}  // namespace

bool showsNothing(Frame frame, Driver& driver, Renderer& renderer) {
    frame.settings.reflections = false;  // a perfect mirror would show only the sky too
    frame.settings.shadows = false;
    frame.settings.antialiasing = false;
    const Canvas canvas = canvasInMemory(driver, frame);
    const auto picture = [&] {
        frame.viewport = canvas.viewport();
        renderer.execute(planFrame(frame), canvas);
        return canvas.readColor();
    };
    const Image withObjects = picture();
    frame.leftOut.assign(frame.objects().size(), true);
    return picture().pixels == withObjects.pixels;
}

std::string drawReport(const std::string& title, Frame frame, Driver& driver, Renderer& renderer,
                       const std::string& recording) {
    frame.settings.shortcuts = false;
    return driver.drawAgainIfRefused([&] {
        frame.viewport.capabilities = driver.capabilities();
        const FramePlan plan = planFrame(frame);
        Illustrator illustrator(plan, driver, renderer);
        const Report report{title,
                            driver.name,
                            illustrator.onAndOff(),
                            illustrator.lesson(),
                            illustrator.observer(),
                            illustrator.steps(),
                            recording,
                            {illustrator.ray()}};
        return reportPage(report, plan);
    });
}

std::string readRecording(const fs::path& gif) {
    std::string bytes = readFile(gif, maxRecordingBytes);
    if (!bytes.starts_with("GIF87a") && !bytes.starts_with("GIF89a"))
        throw std::runtime_error(toText(gif) + ": this is no GIF; record one with F7, or with render --frames");
    // Every GIF ends with this byte.
    if (bytes[bytes.find_last_not_of('\0')] != ';') throw std::runtime_error(toText(gif) + ": the GIF is cut off");
    return bytes;
}

void writeReport(const fs::path& folder, const std::string& page) {
    std::error_code error;
    const bool isNew = fs::create_directories(folder, error);
    if (error)
        throw std::runtime_error(
            fmt::format("{}: cannot make the folder: {}", toText(folder), lowerCase(error.message())));
    try {
        writeFile(reportPageIn(folder), page);
    } catch (const std::runtime_error&) {
        if (isNew) fs::remove(folder, error);
        throw;
    }
}

}  // namespace mirrorlab
