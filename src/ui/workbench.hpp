#pragma once

#include "edit/edit_session.hpp"
#include "game/running_game.hpp"
#include "inspect/lesson.hpp"
#include "ui/dialogs.hpp"
#include "ui/message.hpp"
#include "ui/picking.hpp"
#include "ui/tools/tool.hpp"

namespace mirrorlab {

enum class HandleKind { Move, Turn, Scale };
inline constexpr std::array<std::string_view, 3> handleNames{"move", "turn", "scale"};

struct EditorState {
    bool isOpen = false;
    bool snaps = false;
    HandleKind handles = HandleKind::Move;
    std::optional<std::pair<Address, std::string>> typing{};       // a text that is still in its field
    std::optional<std::pair<Selection, std::size_t>> pathPoint{};  // the chosen point, and whose path it is on
};

struct Revision {
    bool isOfGame = false;
    std::size_t number = 0;

    bool operator==(const Revision&) const = default;
};

/// Builds the technique up in stages. It only chooses settings, so it can stay open under a `Tool`.
struct Lesson {
    std::size_t stage = 0;
    Settings userSettings;  // which come back when the lesson is left
    // Working these two out takes pictures, so they are empty until `Workbench::fitLessonToScene`.
    std::optional<LessonFloor> floor{};
    std::optional<LessonRemark> remark{};
    Revision sceneRevision{};  // that they were worked out for
};

/// What the HUD, the menu and the title bar tell the user.
struct Status {
    std::string title;                  // the name of the open file
    std::string ownTitle;               // the name of the last file that was not a shipped one
    fs::path placeToSave;               // what Save as suggests
    Message message;                    // fades
    std::vector<std::string> standIns;  // the files that are not where the scene or a model says
    Problems problems;                  // stay
    bool isRecording = false;
    std::string activity;  // what goes on in the background
};

/// Everything that the user can change in the window. It knows nothing of GLUT or GL.
class Workbench {
public:
    Workbench();
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench() = default;

    EditSession session;
    CameraRig rig;
    Viewport viewport;   // of the picture
    int panelWidth = 0;  // of the editor's, the stepper's or the lesson's panel, which is to the right of the picture
    double desktopScale = 1;  // 2 at a scaling of 200%, where a size in pixels is to be doubled
    std::unique_ptr<Tool> tool = std::make_unique<NoTool>();  // never null
    EditorState editor;
    Dialog dialog;
    Status status;
    bool showsHelp = false;
    bool showsAllCalls = false;  // in the stepper; or else only those that changed
    fs::path shippedFolder;
    std::vector<fs::path> agreedFiles;  // picked in the file chooser, so a pack takes them without asking

    // A student's program has a scene of its own. The session holds its level, as the file has it. So the editor can
    // never save what has happened in the game.
    RunningGame* game = nullptr;
    bool sessionHasGamesLevel = false;  // or else the user is looking at another scene

    /// Whether the picture is the game's, and not the session's.
    bool showsGame() const { return game != nullptr && sessionHasGamesLevel && !editor.isOpen && !game->hasEnded(); }
    /// The lesson and the stepper hold the game still, and need its keys.
    bool playsGame() const { return showsGame() && !lesson_ && !tool->traits().takesArrowKeys && !hasDialog(); }
    /// For a command that edits. If the game is shown, it tells the user how to get at the level.
    bool refusesEditInGame();

    const Scene& scene() const { return showsGame() ? game->scene() : session.scene(); }
    const Hierarchy& objects() const { return scene().objects; }
    /// These change whenever the scene that is shown does, except by its clock. See `EditSession`.
    Revision revision() const { return {showsGame(), showsGame() ? game->revision() : session.revision()}; }
    Revision committedRevision() const {
        return showsGame() ? revision() : Revision{false, session.committedRevision()};
    }
    void say(std::string text) { status.message = {std::move(text)}; }

    /// Shows a problem that lasts only until the user does something else.
    void complain(const std::string& text) { status.problems[ProblemSource::LastCommand] = text; }
    void forgetComplaint() { complain(""); }

    Viewport window() const;
    /// The picture gets what the panel leaves.
    void shareWindow(const Viewport& window, int newPanelWidth);

    // Each of these is null unless it is open.
    template <class Kind>
    Kind* toolIf() const {
        return dynamic_cast<Kind*>(tool.get());
    }
    Question* question() { return std::get_if<Question>(&dialog); }
    const Question* question() const { return std::get_if<Question>(&dialog); }
    const FileChoice* fileChoice() const { return std::get_if<FileChoice>(&dialog); }
    const Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }

    bool hasTool() const { return toolIf<NoTool>() == nullptr; }
    /// If the editor needs the panel's place, or the HUD is off, a tool has only a card.
    bool showsToolPanel() const { return tool->traits().hasPanel && settings_.hud && !editor.isOpen; }
    /// The lesson takes that place likewise, so that its code never covers what it speaks of.
    bool showsLessonPanel() const { return lesson_ && !hasTool() && settings_.hud && !editor.isOpen; }
    bool hasDialog() const { return !std::holds_alternative<NoDialog>(dialog); }
    /// Closes the question, and does what that answer says.
    void answer(std::size_t choice);
    /// Closes the file chooser, and gives it that file.
    void chooseFile(const fs::path& file);

    // The settings.

    const Settings& settings() const { return settings_; }
    /// The settings that the user has chosen. In the lesson, they differ from those in use.
    const Settings& userSettings() const { return lesson_ ? lesson_->userSettings : settings_; }
    /// `value` is an index into the setting's values.
    void setSetting(const Setting& setting, std::size_t value);
    /// Takes each setting that the new file sets differently from the file before. The user's other switches stay.
    void takeFileSettings(const Settings& before, const Settings& now);

    // The camera and the clock.

    void resetCamera();
    /// The camera that is being looked through: the tool's own, if it has one.
    Lens lens() const;
    bool isAnimating() const;
    void advanceClock(double elapsedSeconds);
    /// To be called once before each frame. The game takes the steps for the time that has passed.
    void updateGame();
    /// Stops the clock, and sets it.
    void stopClockAt(double seconds);
    /// Gives the view to one of the scene's cameras.
    void lookThrough(std::size_t camera);

    // The picture.

    /// What is to be drawn, as the lesson and the tool want it.
    Frame frame() const;
    /// The exact frame's plan, with the tool fitted to it.
    FramePlan planFrame();

    // The lesson.

    /// Opens the lesson, if it is not open yet.
    void goToStage(std::size_t stage);
    /// To be called before a frame is drawn. It does nothing unless the scene, the stage or the view is new.
    void fitLessonToScene(const DrawPicture& draw);
    /// Tells the lesson that the user has chosen another view.
    void cameraHasMoved();
    void leaveLesson();

private:
    void fitRigToSettings();
    void followCamera();

    Settings settings_;
    std::optional<Lesson> lesson_;

    double secondsOwedToGame_ = 0;
};

}  // namespace mirrorlab
