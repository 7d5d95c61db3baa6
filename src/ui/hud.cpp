#include "ui/hud.hpp"

#include "inspect/lesson.hpp"
#include "inspect/statistics.hpp"
#include "inspect/step_text.hpp"
#include "plan/view_tree.hpp"
#include "text/text.hpp"
#include "ui/commands.hpp"

namespace mirrorlab {
namespace {

using Paragraphs = std::vector<Paragraph>;

constexpr int margin = 8;
constexpr Color quiet{0.72F, 0.76F, 0.84F};
constexpr Color accent{1, 0.82F, 0.35F};
constexpr Color alarm{1, 0.55F, 0.5F};
constexpr Color codeColor{0.6F, 0.87F, 1};

Paragraph code(const std::vector<std::string>& calls) {
    Paragraph words;
    for (const std::string& call : calls) words.push_back({call, codeColor, Font::Code});
    return words;
}

Paragraph legend(const std::vector<LegendEntry>& entries) {
    Paragraph words;
    for (const LegendEntry& entry : entries) words.push_back({entry.meaning, white, Font::Prose, true, entry.color});
    return words;
}

void addStatus(Paragraphs& text, const Workbench& bench, const Statistics& counts, double milliseconds) {
    text.push_back(prose(fmt::format("{} - {:.1f} ms - {}, {}, {}", printable(bench.title, 60), milliseconds,
                                     countOf(counts.views, "view"), countOf(counts.triangles, "triangle"),
                                     countOf(counts.drawCalls, "draw call"))));
    text.push_back(
        prose(fmt::format("Objects: {} tested, {} rejected. Back faces: {} rejected.", withCommas(counts.objectsTested),
                          withCommas(counts.objectsRejected), withCommas(counts.backFacesRejected)),
              quiet));
    if (counts.viewsLeftOut > 0)
        text.push_back(prose(fmt::format("Past the limit of {}: the {} smallest reflections are left out.",
                                         countOf(maxViews, "view"), withCommas(counts.viewsLeftOut)),
                             alarm));
    if (bench.selected != noObject) {
        const Object& object = bench.scene.objects[bench.selected];
        const std::string parent =
            object.parent == noObject ? "" : ", on " + printable(bench.scene.objects[object.parent].name, 40);
        text.push_back(prose(
            fmt::format("Selected: {}{}{}", printable(object.name, 40), object.mesh ? "" : " (a joint)", parent)));
    }
    text.push_back(prose(bench.lastChange, accent));
}

void addLesson(Paragraphs& text, const Workbench::Lesson& lesson, bool hasKeys) {
    const LessonStage& stage = lessonStages()[lesson.stage];
    text.push_back(
        prose(fmt::format("Lesson {} of {}: {}", lesson.stage + 1, lessonStages().size(), stage.title), accent));
    if (!hasKeys) return;
    text.push_back(prose(std::string(stage.caption)));
    text.push_back(code(stage.calls));
    text.push_back(prose("[Period] next  [Comma] previous  [Shift+F2] the lesson's own scene  [Esc] leave", quiet));
}

void addStepper(Paragraphs& text, const Workbench::Stepper& stepper, const FramePlan& frame,
                const FrameOutcome& outcome) {
    const Step& step = frame.steps[stepper.stepsDone - 1];
    text.push_back(
        prose(fmt::format("Step {} of {}: {}", stepper.stepsDone, frame.steps.size(), describe(frame, step)), accent));
    text.push_back(code(glCallsOf(step.state)));
    text.push_back(legend(outcome.legend));
    text.push_back(prose(fmt::format("[Period] next  [Comma] previous  [F4] buffer: {}  [Esc] leave",
                                     bufferNames[static_cast<std::size_t>(stepper.buffer)]),
                         quiet));
}

void addObserver(Paragraphs& text, const Workbench::Observer& observer, const FramePlan& frame) {
    text.push_back(
        prose(fmt::format("Observer: what is sent to GL for {} ({} of {})",
                          describe(frame, frame.views[observer.watched]), observer.watched + 1, frame.views.size()),
              accent));
    text.push_back(legend(observerLegend()));
    text.push_back(
        prose("The mouse moves the observer, and w a s d the camera.  [Period] next view  [v] visibility  [Esc] leave",
              quiet));
}

/// In as few columns as the window's height allows.
Panel helpPanel(const Viewport& window, const FontMetrics& metrics) {
    const std::vector<HelpLine> lines = helpLines();
    const int fitting = std::max(1, (window.height - 2 * (margin + panelPadding)) / metrics.lineHeight);
    const int columns = (static_cast<int>(lines.size()) + fitting - 1) / fitting;
    const auto rows = static_cast<std::size_t>((static_cast<int>(lines.size()) + columns - 1) / columns);

    Panel panel;
    const auto addColumn = [&](std::size_t first, std::string HelpLine::*field, Color color) {
        Paragraphs cells;
        for (std::size_t i = first; i < std::min(first + rows, lines.size()); ++i)
            cells.push_back({{lines[i].*field, color}});
        Panel column = layOut(cells, metrics, window.width - 2 * margin - panel.width, window.height - 2 * margin);
        for (Word& word : column.words) {
            word.x += panel.width;
            panel.words.push_back(std::move(word));
        }
        panel.width += column.width;
        panel.height = std::max(panel.height, column.height);
    };
    for (std::size_t first = 0; first < lines.size(); first += rows) {
        addColumn(first, &HelpLine::keys, accent);
        addColumn(first, &HelpLine::meaning, white);
    }
    panel.x = (window.width - panel.width) / 2;
    panel.y = (window.height - panel.height) / 2;
    return panel;
}

}  // namespace

std::vector<Panel> layOutHud(const Workbench& bench, const FramePlan& frame, const FrameOutcome& outcome,
                             const FontMetrics& metrics) {
    const Viewport& window = bench.viewport;
    if (bench.showsHelp) return {helpPanel(window, metrics)};

    Paragraphs status{prose(bench.problem, alarm)}, tools;
    if (bench.settings.hud) addStatus(status, bench, statisticsOf(frame), outcome.milliseconds);
    if (bench.lesson) addLesson(tools, *bench.lesson, !bench.stepper && !bench.observer);
    if (bench.stepper) addStepper(tools, *bench.stepper, frame, outcome);
    if (bench.observer) addObserver(tools, *bench.observer, frame);

    const int width = std::min(window.width - 2 * margin, 60 * metrics.lineHeight);
    Panel bottom = layOut(tools, metrics, width, window.height - 2 * margin);
    bottom.x = margin;
    bottom.y = window.height - margin - bottom.height;
    Panel top = layOut(status, metrics, width, bottom.y - 2 * margin);
    top.x = top.y = margin;
    return {top, bottom};
}

}  // namespace mirrorlab
