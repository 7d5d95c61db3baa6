#include "ui/commands.hpp"

#include "io/scene/camera_reader.hpp"
#include "text/text.hpp"
#include "ui/editing.hpp"
#include "ui/motion_editing.hpp"
#include "ui/selecting.hpp"
#include "ui/switch_message.hpp"
#include "ui/tools/observer.hpp"
#include "ui/tools/ray_follower.hpp"
#include "ui/tools/stepper.hpp"

namespace mirrorlab {
namespace {

using Commands = std::vector<Command>;
using Call = const Invocation&;

std::string onOrOff(bool on) { return on ? "on" : "off"; }

bool hasTwoKeys(const Setting& setting) { return setting.key == "+"; }

/// With one key, a setting goes round to its first value. With two, it stops at its ends.
void changeSetting(Workbench& bench, const Setting& setting, std::ptrdiff_t change) {
    const std::ptrdiff_t count = std::ssize(setting.values);
    std::ptrdiff_t next = static_cast<std::ptrdiff_t>(setting.get(bench.settings())) + change;
    next = hasTwoKeys(setting) ? std::clamp<std::ptrdiff_t>(next, 0, count - 1) : next % count;
    bench.setSetting(setting, static_cast<std::size_t>(next));
    bench.status.message = messageAfterSwitching(setting, bench.frame());
}

void addSetting(Commands& commands, const Setting& setting) {
    const auto add = [&](std::string_view suffix, std::string_view key, std::ptrdiff_t change) {
        commands.push_back({std::string(setting.group), fmt::format("{}{}", setting.label, suffix), std::string(key),
                            [&setting, change](Call call) { changeSetting(call.bench, setting, change); },
                            [&setting](const Workbench& bench) { return stateOf(setting, bench.settings()); }});
    };
    if (hasTwoKeys(setting)) {
        add(", more", setting.key, 1);
        add(", fewer", "-", -1);
    } else {
        add("", setting.key, 1);
    }
}

/// Two held keys that act in opposite directions. `act` gets the seconds, with a sign.
void addPair(Commands& commands, const std::string& group, const std::string& verb,
             const std::array<std::string, 2>& ways, const std::array<std::string, 2>& keys,
             const std::function<void(Workbench&, double)>& act) {
    for (std::size_t i = 0; i < 2; ++i)
        commands.push_back({group,
                            fmt::format("{}, {}", verb, ways[i]),
                            keys[i],
                            [act, sign = i == 0 ? -1 : 1](Call call) { act(call.bench, sign * call.seconds); },
                            {},
                            true});
}

void addCameraCommands(Commands& commands) {
    constexpr double speed = 0.25;  // so that it takes four seconds to reach what the camera looks at
    const auto travel = [](Vec3 axis) {
        return [axis](Workbench& bench, double seconds) { bench.rig.travel(axis * (speed * seconds)); };
    };
    addPair(commands, "Moving the camera", "Go", {"forwards", "back"}, {"w", "s"}, travel({0, 0, 1}));
    addPair(commands, "Moving the camera", "Go", {"left", "right"}, {"a", "d"}, travel({1, 0, 0}));
    addPair(commands, "Moving the camera", "Go", {"down", "up"}, {"q", "e"}, travel({0, 1, 0}));
    addPair(commands, "Moving the camera", "Roll the fly camera", {"left", "right"}, {"Shift+q", "Shift+e"},
            [](Workbench& bench, double seconds) {
                if (bench.rig.kind() == CameraKind::Fly)
                    bench.rig.turn({.roll = Radians(-seconds)});
                else
                    bench.say("Only the fly camera rolls");
            });
    commands.push_back({"View", "Reset the camera", "Home", [](Call call) {
                            call.bench.resetCamera();
                            call.bench.say("Camera reset");
                        }});
}

std::string nameOfCameraInUse(const Workbench& bench) {
    const Scene& scene = bench.scene();
    return scene.cameras.empty() ? "" : printable(nameOfCamera(scene.cameras, scene.chosenCamera()), 40);
}

std::string nameOfClipInUse(const Workbench& bench) {
    const ObjectId model = modelWithClips(bench);
    return model == noObject ? "none" : describeClip(bench.objects()[model]);
}

void addMotionCommands(Commands& commands) {
    commands.insert(
        commands.end(),
        {
            {"View", "The scene's camera", "Shift+c", [](Call call) { lookThroughNextCamera(call.bench); },
             nameOfCameraInUse},
            {"View", "The model's clip", "Shift+m", [](Call call) { call.host.playNextClip(); }, nameOfClipInUse},
            {"In the editor", "Key this pose at this time", "Ctrl+k", [](Call call) { keySelected(call.bench); }},
        });
}

void addObjectCommands(Commands& commands) {
    const auto move = [](Vec3 axis) {
        return [axis](Workbench& bench, double seconds) { moveSelected(bench, axis * (0.2 * seconds), {}); };
    };
    const auto turn = [](Vec3 axis) {
        return [axis](Workbench& bench, double seconds) { moveSelected(bench, {}, axis * (50 * seconds)); };
    };
    commands.push_back({"The selected object", "Select, next", "Tab", [](Call call) { selectNext(call.bench, 1); }});
    commands.push_back(
        {"The selected object", "Select, previous", "Backspace", [](Call call) { selectNext(call.bench, -1); }});
    addPair(commands, "The selected object", "Move along x", {"-", "+"}, {"Left", "Right"}, move({1, 0, 0}));
    addPair(commands, "The selected object", "Move along y", {"-", "+"}, {"PageDown", "PageUp"}, move({0, 1, 0}));
    addPair(commands, "The selected object", "Move along z", {"-", "+"}, {"Up", "Down"}, move({0, 0, 1}));
    addPair(commands, "The selected object", "Turn about x", {"-", "+"}, {"Shift+Up", "Shift+Down"}, turn({1, 0, 0}));
    addPair(commands, "The selected object", "Turn about y", {"-", "+"}, {"Shift+Left", "Shift+Right"},
            turn({0, 1, 0}));
    addPair(commands, "The selected object", "Turn about z", {"-", "+"}, {"Shift+PageDown", "Shift+PageUp"},
            turn({0, 0, 1}));
    commands.push_back(
        {"The selected object", "Reflectivity, less", "[", [](Call call) { changeReflectivity(call.bench, -0.1F); }});
    commands.push_back(
        {"The selected object", "Reflectivity, more", "]", [](Call call) { changeReflectivity(call.bench, 0.1F); }});
    commands.push_back(
        {"The selected object", "Put the selection back", "Delete", [](Call call) { putSelectedBack(call.bench); }});
}

/// Moves the open tool on, or else the lesson.
void advance(Workbench& bench, std::ptrdiff_t steps) {
    if (bench.tool->advance(steps)) return;
    const Lesson* lesson = bench.lesson();
    const std::ptrdiff_t stage = lesson != nullptr ? static_cast<std::ptrdiff_t>(lesson->stage) + steps : 0;
    bench.goToStage(static_cast<std::size_t>(std::max<std::ptrdiff_t>(stage, 0)));
}

/// Opens that kind of tool, unless it is open already.
template <class Kind>
Kind& opened(Workbench& bench) {
    if (bench.toolIf<Kind>() == nullptr) bench.tool = std::make_unique<Kind>();
    return *bench.toolIf<Kind>();
}

/// The command that opens and closes it.
template <class Kind>
Command toolCommand(std::string label, std::string key) {
    const auto run = [](Call call) {
        if (call.bench.toolIf<Kind>() != nullptr)
            opened<NoTool>(call.bench);
        else
            opened<Kind>(call.bench);
    };
    const auto state = [](const Workbench& bench) { return onOrOff(bench.toolIf<Kind>() != nullptr); };
    return {"Learn", std::move(label), std::move(key), run, state};
}

std::string nameOfBufferShown(const Workbench& bench) {
    const Stepper* stepper = bench.toolIf<Stepper>();
    return std::string(stepper != nullptr ? stepper->bufferName() : bufferNames.front());
}

void switchLesson(Call call) {
    if (call.bench.lesson() != nullptr)
        call.bench.leaveLesson();
    else
        call.bench.goToStage(0);
}

void startOwnLesson(Call call) {
    call.bench.leaveLesson();
    call.host.openShipped("lesson", [&bench = call.bench] { bench.goToStage(0); });
}

void addLearningCommands(Commands& commands) {
    commands.insert(
        commands.end(),
        {
            {"Start here", "Lesson", "F2", switchLesson,
             [](const Workbench& bench) { return onOrOff(bench.lesson() != nullptr); }},
            {"Learn", "Lesson in its own scene", "Shift+F2", startOwnLesson},
            toolCommand<Stepper>("Stepper", "F3"),
            {"In the lesson and the stepper", "Stepper's buffer", "F4",
             [](Call call) { opened<Stepper>(call.bench).nextBuffer(); }, nameOfBufferShown},
            {"In the lesson and the stepper", "All of the step's calls", "Shift+F4",
             [](Call call) { call.bench.showsAllCalls = !call.bench.showsAllCalls; },
             [](const Workbench& bench) { return onOrOff(bench.showsAllCalls); }},
            toolCommand<Observer>("Observer", "F5"),
            toolCommand<RayFollower>("Follow a ray", "Shift+r"),
            {"Learn", "Follow a beam", "Shift+l", [](Call call) { opened<RayFollower>(call.bench).nextBeam(); }},
            {"In the lesson and the stepper", "Stage or step, next", "Period",
             [](Call call) { advance(call.bench, 1); }},
            {"In the lesson and the stepper", "Stage or step, previous", "Comma",
             [](Call call) { advance(call.bench, -1); }},
            {"In the lesson and the stepper", "Ten steps, on", ">", [](Call call) { advance(call.bench, 10); }},
            {"In the lesson and the stepper", "Ten steps, back", "<", [](Call call) { advance(call.bench, -10); }},
        });
}

void addSceneCommands(Commands& commands) {
    for (std::size_t i = 0; i < shippedScenes().size(); ++i) {
        const std::string_view name = shippedScenes()[i];
        std::string key = i < 9 ? std::to_string(i + 1) : "";
        if (name == "pavilion") key = "Shift+p";
        if (name == "night-watch") key = "Shift+h";
        commands.push_back(
            {"Scenes", std::string(name), key, [name](Call call) { call.host.openShipped(name, [] {}); }});
    }

    const auto open = [](Call call) {
        call.bench.dialog = FileChoice{FileChoice::Kind::SceneOrModel, std::bind_front(&Host::open, &call.host)};
    };
    const auto saveAs = [](Call call) {
        call.bench.dialog = FileChoice{FileChoice::Kind::NewScene, std::bind_front(&Host::saveAs, &call.host),
                                       call.bench.status.placeToSave};
    };
    commands.insert(commands.end(),
                    {
                        {"Edit", "Stand a z-up model upright", "Shift+z", [](Call call) { call.host.switchUpAxis(); }},
                        {"Scenes", "Back to your own", "0", [](Call call) { call.host.openOwn(); },
                         [](const Workbench& bench) {
                             return bench.status.ownTitle.empty() ? "none yet" : printable(bench.status.ownTitle, 40);
                         }},
                        {"File", "New scene", "Ctrl+n", [](Call call) { call.host.openNew("floor"); }},
                        {"File", "New furnished room", "Shift+Ctrl+n", [](Call call) { call.host.openNew("room"); }},
                        {"File", "Open a file", "Ctrl+o", open},
                        {"File", "Save", "Ctrl+s", [](Call call) { call.host.save(); }},
                        {"File", "Save as", "Shift+Ctrl+s", saveAs},
                        {"File", "Recover unsaved work", "Ctrl+r", [](Call call) { call.host.offerRecovery(); }},
                        {"File", "Write a report", "F9", [](Call call) { call.host.saveReport(); }},
                        {"File", "Pack into a ZIP", "Shift+F9", [](Call call) { call.host.pack(); }},
                    });
}

void switchEditor(Call call) {
    EditSession& session = call.bench.session;
    call.bench.editor.isOpen = !call.bench.editor.isOpen;
    call.bench.status.message = {};
    // Only the editor shows lights and cameras.
    if (session.selectedLight() || session.selectedCamera() || call.bench.showsGame()) session.selectObject(noObject);
}

void addEditCommands(Commands& commands) {
    const auto nextHandles = [](Call call) {
        HandleKind& handles = call.bench.editor.handles;
        handles = static_cast<HandleKind>((static_cast<std::size_t>(handles) + 1) % handleNames.size());
    };
    commands.insert(
        commands.end(),
        {
            {"Edit", "Editor", "F6", switchEditor, [](const Workbench& bench) { return onOrOff(bench.editor.isOpen); }},
            {"Edit", "Undo", "Ctrl+z", [](Call call) { undo(call.bench); }},
            {.group = "Edit",
             .label = "Redo",
             .key = "Ctrl+y",
             .run = [](Call call) { redo(call.bench); },
             .otherKey = "Shift+Ctrl+z"},
            {"In the editor", "Handles", "Ctrl+t", nextHandles,
             [](const Workbench& bench) {
                 return std::string(handleNames[static_cast<std::size_t>(bench.editor.handles)]);
             }},
            {"In the editor", "Snapping", "Ctrl+g",
             [](Call call) { call.bench.editor.snaps = !call.bench.editor.snaps; },
             [](const Workbench& bench) { return onOrOff(bench.editor.snaps); }},
            {"In the editor", "Duplicate", "Ctrl+d", [](Call call) { duplicateSelected(call.bench); }},
            {"In the editor", "Drop to the surface below", "End", [](Call call) { dropSelected(call.bench); }},
            {"In the editor", "Frame the selection", "Ctrl+f", [](Call call) { frameSelected(call.bench); }},
            {"In the editor", "Put into a new group", "Shift+Ctrl+g", [](Call call) { groupSelected(call.bench); }},
            {"In the editor", "Delete", "Shift+Delete", [](Call call) { deleteSelected(call.bench); }},
            {"In the editor", "Use this view as the scene's camera", "Shift+Home",
             [](Call call) { keepView(call.bench); }},
        });
}

/// Esc closes one thing at a time, the topmost first.
void closeOne(Call call) {
    Workbench& bench = call.bench;
    if (bench.showsHelp) {
        bench.showsHelp = false;
    } else if (bench.hasTool()) {
        opened<NoTool>(bench);
    } else if (bench.lesson() != nullptr) {
        bench.leaveLesson();
    } else {
        if (bench.session.hasSelection())
            bench.session.selectObject(noObject);
        else
            bench.editor.isOpen = false;
        bench.say("Ctrl+q quits");
    }
}

void addWindowCommands(Commands& commands) {
    commands.insert(commands.end(),
                    {
                        {"Start here", "Help", "h", [](Call call) { call.bench.showsHelp = !call.bench.showsHelp; },
                         [](const Workbench& bench) { return onOrOff(bench.showsHelp); }},
                        {"View", "Full screen", "F11", [](Call call) { call.host.switchFullScreen(); }},
                        // Visual Studio's debugger keeps F12 for itself.
                        {.group = "File",
                         .label = "Save a screenshot",
                         .key = "F12",
                         .run = [](Call call) { call.host.saveScreenshot(); },
                         .otherKey = "F8"},
                        {"File", "Record a GIF", "F7", [](Call call) { call.host.switchRecording(); },
                         [](const Workbench& bench) { return onOrOff(bench.status.isRecording); }},
                        {"In the lesson and the stepper", "Leave", "Esc", closeOne},
                        {"File", "Quit", "Ctrl+q", [](Call call) { call.host.quit(); }},
                    });
}

}  // namespace

std::string Command::labelIn(const Workbench& bench) const {
    std::string text = label;
    if (state) text += ": " + state(bench);
    const bool gameHasTakenKey = bench.showsGame() && bench.game->hasAskedAbout(key);
    if (!key.empty() && !gameHasTakenKey) text += fmt::format("  [{}]", keys());
    return text;
}

std::span<const Command> allCommands() {
    static const Commands commands = [] {
        Commands all;
        for (const Setting& setting : allSettings()) addSetting(all, setting);
        addCameraCommands(all);
        addMotionCommands(all);
        addObjectCommands(all);
        addLearningCommands(all);
        addSceneCommands(all);
        addEditCommands(all);
        addWindowCommands(all);
        return all;
    }();
    return commands;
}

const Command* commandForKey(std::string_view key) {
    for (const Command& command : allCommands())
        if (!key.empty() && (command.key == key || command.otherKey == key)) return &command;
    return nullptr;
}

Command commandOfGame(const RunningGame& game, std::size_t entry) {
    Command command{"", printable(game.menu()[entry].label, 60), "", [entry](Call call) {
                        if (call.bench.showsGame())
                            call.bench.game->chooseMenuEntry(entry);
                        else
                            call.bench.say("The game is waiting. Close the editor, or press 0 to go back to it");
                    }};
    if (const bool* isOn = game.menu()[entry].isOn) command.state = [isOn](const Workbench&) { return onOrOff(*isOn); };
    return command;
}

std::span<const std::string_view> shippedScenes() {
    static constexpr auto names = std::to_array<std::string_view>(
        {"showroom", "crates", "table", "corridor", "kaleidoscope", "surfaces", "lesson", "pond", "dressing-room",
         "pavilion", "workshop", "periscope", "two-mirrors", "writing", "sunbeam", "mirror-ball", "night-watch"});
    return names;
}

}  // namespace mirrorlab
