#include "ui/hud.hpp"

#include "io/scene/camera_reader.hpp"
#include "io/scene/scene_file.hpp"
#include "text/text.hpp"
#include "ui/motion_editing.hpp"

namespace mirrorlab {
namespace {

/// Names the switches that are off, and so make a reflection wrong.
std::string switchesOff(const Settings& settings) {
    std::string labels;
    for (const Setting& setting : allSettings()) {
        const bool isOfTechnique = setting.group == "Start here" || setting.group == "Mirrors";
        const bool isOnByDefault = setting.type == Setting::Type::Switch && setting.get(Settings{}) != 0;
        if (isOfTechnique && isOnByDefault && setting.get(settings) == 0)
            labels += fmt::format("{} {}", labels.empty() ? "Off:" : ",", setting.label);
    }
    return labels;
}

std::string selectionOf(const Workbench& bench) {
    const ObjectId id = bench.session.selectedObject();
    if (id == noObject) return "";
    const Object& object = bench.objects()[id];
    std::string text = "Selected: " + printable(object.name, 40);
    if (!object.mesh && !object.rig && !object.partOfModel) text += " (a group)";
    if (object.parent != noObject) text += ", on " + printable(bench.objects()[object.parent].name, 40);
    const Vec3 at = bench.objects().poseOf(id).position + (object.pose.steps.position() - origin);
    return text + fmt::format(", at [{:.4g}, {:.4g}, {:.4g}]", at.x, at.y, at.z);
}

std::string noteOnStandIns(const std::vector<std::string>& names) {
    constexpr std::size_t most = 3;
    std::string text;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i)
        text += (i == 0 ? "Taken from elsewhere: " : ", ") + names[i];
    if (names.size() > most) text += fmt::format(", and {} more that mirrorlab check lists", names.size() - most);
    return text;
}

std::string noteOnCameras(const Workbench& bench) {
    const Scene& scene = bench.scene();
    if (scene.cameras.empty()) return "";
    if (bench.rig.isTakenOver() && (scene.cameras[scene.chosenCamera()].isAttached() || bench.showsGame()))
        return "Home gives the view back to the scene's camera.";
    if (scene.cameras.size() == 1) return "";
    return fmt::format("Camera: {}.   Shift+c: the next",
                       printable(nameOfCamera(scene.cameras, scene.chosenCamera()), 40));
}

/// For a model that was opened alone.
std::string noteOnClips(const Workbench& bench) {
    if (isSceneFile(bench.session.source().home())) return "";
    const ObjectId model = modelWithClips(bench);
    if (model == noObject || bench.objects()[model].rig->clips.size() == 1) return "";
    return fmt::format("Clip: {}.   Shift+m: the next", describeClip(bench.objects()[model]));
}

std::string noteOnGame(const Workbench& bench) {
    if (bench.game == nullptr) return "";
    if (!bench.sessionHasGamesLevel) return "The game is waiting. 0 goes back to it.";
    if (bench.editor.isOpen) return "This is the level, as its file has it. F6 goes back to the game.";
    return bench.settings().animation ? "" : "The game's clock stands still.";
}

/// Only what would puzzle the user. A moving picture without antialiasing does not.
std::string noteOnQuality(const Workbench& bench, const FrameOutcome& outcome) {
    if (outcome.isRough && outcome.drawnAt.width < bench.viewport.width)
        return fmt::format("Drawn at {}x{} while it moves.{}", outcome.drawnAt.width, outcome.drawnAt.height,
                           bench.isAnimating() ? " Space stops the clock." : "");
    if (outcome.ripplesStandStill && !bench.lesson()) return "The water is too slow to move here. Shift+n lets it try.";
    return "";
}

void addStatistics(Card& card, const FrameOutcome& outcome) {
    const Statistics& counts = outcome.statistics;
    card.add(Tone::Plain, fmt::format("{:.1f} ms for {} picture", outcome.milliseconds,
                                      outcome.isRough ? "a rough, moving" : "the exact"));
    card.add(Tone::Quiet, fmt::format("{}, {}, {}", countOf(counts.views, "view"),
                                      countOf(counts.triangles, "triangle"), countOf(counts.drawCalls, "draw call")));
    if (counts.beams > 0)
        card.add(Tone::Quiet, fmt::format("{} of light, and {} left out", countOf(counts.beams, "beam"),
                                          withCommas(counts.beamsLeftOut)));
    card.add(Tone::Quiet,
             fmt::format("Objects: {} tested, {} rejected. Back faces: {} rejected.", withCommas(counts.objectsTested),
                         withCommas(counts.objectsRejected), withCommas(counts.backFacesRejected)));
}

Card statusOf(const Workbench& bench, const FrameOutcome& outcome) {
    Card card;
    for (const auto& [source, problem] : bench.status.problems) card.add(Tone::Alarm, problem);
    if (!bench.settings().hud) return card;

    const bool anythingIsOpen = bench.lesson() || bench.hasTool() || bench.editor.isOpen;
    if (!anythingIsOpen) {
        card.add(Tone::Quiet, "Right-click for the menu.   F2: the lesson   h: all the keys");
        card.add(Tone::Quiet, noteOnCameras(bench));
        card.add(Tone::Quiet, noteOnClips(bench));
    }
    card.add(Tone::Quiet, noteOnGame(bench));
    if (!bench.lesson()) card.add(Tone::Alarm, switchesOff(bench.settings()));  // the lesson switches them itself
    if (outcome.seesNoObject) card.add(Tone::Alarm, "Nothing is in view. Home brings the scene's view back.");
    card.add(Tone::Quiet, bench.status.activity);
    if (!bench.showsGame()) card.add(Tone::Quiet, noteOnStandIns(bench.status.standIns));
    card.add(Tone::Quiet, selectionOf(bench));
    card.add(Tone::Quiet, noteOnQuality(bench, outcome));
    if (const std::size_t leftOut = outcome.statistics.viewsLeftOut; leftOut > 0)
        card.add(Tone::Alarm, fmt::format("Past the limit of {}: the {} smallest reflections are left out.",
                                          countOf(outcome.statistics.views, "view"), withCommas(leftOut)));
    if (const std::size_t leftOut = outcome.statistics.cubeMapsLeftOut; leftOut > 0)
        card.add(Tone::Alarm, fmt::format("Past the limit of {}: the reflections in the {} smallest are left out.",
                                          countOf(outcome.statistics.cubeMaps, "curved mirror"), withCommas(leftOut)));
    if (bench.settings().statistics) addStatistics(card, outcome);
    return card;
}

Card cardOf(const Message& message) {
    Card card{.opacity = message.opacity()};
    if (card.opacity == 0) return card;
    card.add(Tone::Heading, message.text);
    card.add(Tone::Plain, message.explanation);
    card.add(Tone::Code, message.call);
    return card;
}

void addLessonText(Hud& hud, const Lesson& lesson) {
    const LessonRemark remark = lesson.remark.value_or(LessonRemark{});
    hud.tool.add(Tone::Plain, std::string(lessonStages()[lesson.stage].caption));
    if (remark.stageIsUnseen)
        hud.tool.add(Tone::Alarm, remark.text + " Shift+F2 opens the lesson's own scene, which shows it.");
    else
        hud.tool.add(Tone::Quiet, remark.text);
    hud.tool.add(Tone::Quiet, "Right: next   Left: back   Esc: leave");
    hud.code = codeOfStage(lesson.stage);
}

}  // namespace

FrameOutcome outcomeOf(const FramePlan& plan) {
    FrameOutcome outcome{.statistics = statisticsOf(plan)};
    outcome.seesNoObject = plan.frame.objects().meshCount() > 0 && plan.views.front().objects.empty();
    return outcome;
}

Hud hudOf(const Workbench& bench, const FrameOutcome& outcome) {
    Hud hud;
    hud.status = statusOf(bench, outcome);
    if (bench.settings().hud) hud.message = cardOf(bench.status.message);
    if (bench.playsGame() && bench.settings().hud) hud.game.add(Tone::Plain, bench.game->text);

    if (bench.lesson()) {
        const std::size_t stage = bench.lesson()->stage;
        hud.tool.add(Tone::Heading,
                     fmt::format("Lesson {} of {}: {}", stage + 1, lessonStages().size(), lessonStages()[stage].title));
    }
    if (bench.lesson() && !bench.hasTool()) addLessonText(hud, *bench.lesson());
    bench.tool->write(hud, bench);

    if (!outcome.stencilLegend.empty()) {
        hud.stencilView.add(Tone::Quiet,
                            bench.settings().stencil ? "The stencil buffer" : "The stencil buffer is not used");
        hud.stencilView.legend = outcome.stencilLegend;
    }
    return hud;
}

Hud hudForRecording(const Workbench& bench, const FrameOutcome& outcome) {
    const Hud whole = hudOf(bench, outcome);
    Hud clean{bench.showsToolPanel() ? whole.stepper.step : whole.tool,
              whole.code,
              {},
              {},
              whole.stencilView,
              {},
              whole.game};
    const bool textIsAllHints = bench.tool->traits().textIsAllHints;
    std::erase_if(clean.tool.paragraphs, [&](const Paragraph& line) {
        return textIsAllHints || line.tone == Tone::Quiet || line.tone == Tone::Alarm;
    });
    return clean;
}

}  // namespace mirrorlab
