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
constexpr Color dim{0.6F, 0.64F, 0.72F};
constexpr Color accent{1, 0.82F, 0.35F};
constexpr Color alarm{1, 0.55F, 0.5F};
constexpr Color codeColor{0.55F, 1, 0.9F};

constexpr int smallestLine = 11;  // in pixels

Paragraph code(const Listing& listing) {
    Paragraph words;
    for (const CodeLine& line : listing) words.push_back({line.text, line.isNew ? codeColor : dim, true});
    return words;
}

Paragraph legend(const std::vector<LegendEntry>& entries) {
    Paragraph words;
    for (const LegendEntry& entry : entries) words.push_back({entry.meaning, white, true, true, entry.color});
    return words;
}

Paragraph switchesOff(const Settings& settings) {
    std::string labels;
    for (const Setting& setting : allSettings())
        if (setting.type == Setting::Type::Switch && setting.get(settings) == 0)
            labels += fmt::format("{} {}", labels.empty() ? "Off:" : ",", setting.label);
    return prose(labels, alarm);
}

int lineHeightFor(const Viewport& window, TextSize size) {
    constexpr std::array linesHigh{42, 30, 23, 18};
    const int height = std::min(window.height, window.width * 2 / 3);
    return std::max(smallestLine + 3, height / linesHigh[static_cast<std::size_t>(size)]);
}

/// The panel in the largest text, up to that height of a line, in which it is whole.
Panel fitted(int lineHeight, const TextWidth& widthOf, const std::function<Panel(const FontMetrics&)>& layOutIn) {
    for (int line = lineHeight;; line -= 1 + line / 20) {
        Panel panel = layOutIn(
            {line, [&](const std::string& text) { return static_cast<int>(std::ceil(widthOf(text) * line)); }});
        if (panel.isWhole || line <= smallestLine) return panel;
    }
}

void addStatus(Paragraphs& text, const Workbench& bench, const FramePlan& plan, const FrameOutcome& outcome) {
    const Statistics counts = statisticsOf(plan);
    const bool teaches = bench.lesson || bench.stepper;  // and then leaves more room for the picture
    text.push_back(prose(fmt::format("{} - {:.1f} ms - {}, {}, {}", printable(bench.title, 60), outcome.milliseconds,
                                     countOf(counts.views, "view"), countOf(counts.triangles, "triangle"),
                                     countOf(counts.drawCalls, "draw call"))));
    if (!teaches && !bench.editor.isOpen)
        text.push_back(prose(
            fmt::format("Objects: {} tested, {} rejected. Back faces: {} rejected.", withCommas(counts.objectsTested),
                        withCommas(counts.objectsRejected), withCommas(counts.backFacesRejected)),
            quiet));
    if (const Viewport& drawn = plan.frame.viewport; plan.frame.haste)
        text.push_back(prose(
            fmt::format("Adaptive quality: {} at {}x{}{}. {}", outcome.keepsStillParts ? "what moves is" : "drawn",
                        drawn.width, drawn.height, plan.frame.settings.antialiasing ? "" : ", no antialiasing",
                        bench.isAnimating() ? "Space stops it." : ""),
            quiet));
    else if (counts.viewsLeftOut > 0)
        text.push_back(
            prose(fmt::format("Past the limit of {}: the {} smallest reflections are left out.",
                              countOf(maxViews(plan.frame.settings), "view"), withCommas(counts.viewsLeftOut)),
                  alarm));
    if (bench.selected != noObject) {
        const Object& object = bench.scene.objects[bench.selected];
        const std::string parent =
            object.parent == noObject ? "" : ", on " + printable(bench.scene.objects[object.parent].name, 40);
        const Vec3 at = object.pose.position + (object.pose.steps.position() - origin);
        text.push_back(prose(fmt::format("Selected: {}{}{}, at [{:.4g}, {:.4g}, {:.4g}]", printable(object.name, 40),
                                         object.mesh ? "" : " (a joint)", parent, at.x, at.y, at.z)));
    }
    text.push_back(switchesOff(bench.settings));
    if (!teaches || bench.lastChange != Workbench{}.lastChange) text.push_back(prose(bench.lastChange, accent));
}

void addLesson(Paragraphs& text, std::size_t index, const Frame& frame, bool hasKeys) {
    const LessonStage& stage = lessonStages()[index];
    text.push_back(prose(fmt::format("Lesson {} of {}: {}", index + 1, lessonStages().size(), stage.title), accent));
    if (!hasKeys) return;
    text.back().push_back({"   [Right] next  [Left] back  [Shift+F2] own scene  [Esc] leave", dim});
    text.push_back(
        prose(fmt::format("{} {}", stage.caption,
                          frameAtStage(index, {frame.scene, frame.camera, frame.settings, frame.viewport}).remark)));
    text.push_back(code(codeOfStage(index)));
}

void addStepper(Paragraphs& text, const Workbench::Stepper& stepper, const FramePlan& plan,
                const FrameOutcome& outcome) {
    const Step& step = plan.steps[stepper.stepsDone - 1];
    text.push_back(
        prose(fmt::format("Step {} of {}: {}", stepper.stepsDone, plan.steps.size(), describe(plan, step)), accent));
    text.push_back(code(outcome.calls));
    text.push_back(legend(outcome.legend));
    text.back().push_back({fmt::format("[Right] next  [Left] back  [F4] buffer: {}  [Esc] leave",
                                       bufferNames[static_cast<std::size_t>(stepper.buffer)]),
                           quiet});
}

void addObserver(Paragraphs& text, const Workbench::Observer& observer, const FramePlan& plan) {
    text.push_back(
        prose(fmt::format("Observer: what is sent to GL for {} ({} of {})",
                          describe(plan, plan.views[observer.watched]), observer.watched + 1, plan.views.size()),
              accent));
    text.push_back(legend(observerLegend()));
    text.push_back(
        prose("The mouse moves the observer, and w a s d the camera.  [Period] next view  [v] visibility  [Esc] leave",
              quiet));
}

/// In as few columns as the window's height allows.
Panel helpPanel(const Viewport& window, const FontMetrics& metrics) {
    const std::vector<HelpLine> lines = helpLines();
    const int fitting = std::max(1, (window.height - 2 * (margin + metrics.padding())) / metrics.lineHeight);
    const int columns = (static_cast<int>(lines.size()) + fitting - 1) / fitting;
    const auto rows = static_cast<std::size_t>((static_cast<int>(lines.size()) + columns - 1) / columns);

    Panel panel;
    panel.lineHeight = metrics.lineHeight;
    const auto addColumn = [&](std::size_t first, std::string HelpLine::*field, Color color) {
        Paragraphs cells;
        for (std::size_t i = first; i < std::min(first + rows, lines.size()); ++i)
            cells.push_back({{lines[i].*field, color}});
        Panel column = layOut(cells, metrics, window.width - 2 * margin - panel.width, window.height - 2 * margin);
        for (Word& word : column.words) {
            word.x += panel.width;
            panel.words.push_back(std::move(word));
        }
        panel.isWhole &= column.isWhole;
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

std::vector<Panel> layOutHud(const Workbench& bench, const FramePlan& plan, const FrameOutcome& outcome,
                             const TextWidth& widthOf) {
    const Viewport& window = bench.viewport;
    const int line = lineHeightFor(window, bench.settings.textSize),
              width = window.width - 2 * margin - outcome.leftEdge - outcome.rightEdge;
    if (bench.showsHelp)
        return {fitted(line, widthOf, [&](const FontMetrics& font) { return helpPanel(window, font); })};

    Paragraphs status{prose(bench.problem, alarm)}, tools;
    if (bench.settings.hud) addStatus(status, bench, plan, outcome);
    if (bench.lesson) addLesson(tools, bench.lesson->stage, plan.frame, !bench.stepper && !bench.observer);
    if (bench.stepper) addStepper(tools, *bench.stepper, plan, outcome);
    if (bench.observer) addObserver(tools, *bench.observer, plan);

    // The tools keep to the room of a few lines, so that the picture stays in sight.
    const int room = std::min(std::max(line * 17 / 2, 130), window.height - 2 * margin);
    Panel bottom = fitted(line, widthOf, [&](const FontMetrics& font) {
        return layOut(tools, font, width, font.lineHeight > smallestLine ? room : window.height - 2 * margin);
    });
    bottom.x = outcome.leftEdge + margin;
    bottom.y = window.height - margin - bottom.height;
    Panel top = fitted(std::max(smallestLine + 3, line * 4 / 5), widthOf,
                       [&](const FontMetrics& font) { return layOut(status, font, width, bottom.y - 2 * margin); });
    top.x = bottom.x;
    top.y = margin;
    return {top, bottom};
}

Panel layOutNotice(const std::string& text, const Viewport& window, TextSize size, const TextWidth& widthOf) {
    Panel panel = fitted(lineHeightFor(window, size) * 3 / 2, widthOf, [&](const FontMetrics& font) {
        return layOut({prose(text, accent)}, font, window.width - 2 * margin, window.height - 2 * margin);
    });
    panel.x = (window.width - panel.width) / 2;
    panel.y = (window.height - panel.height) / 2;
    return panel;
}

}  // namespace mirrorlab
