#pragma once

#include <map>

#include "edit/document.hpp"
#include "inspect/buffer_picture.hpp"
#include "inspect/lesson.hpp"
#include "ui/camera_rig.hpp"
#include "ui/dialogs.hpp"
#include "ui/message.hpp"
#include "ui/picking.hpp"

namespace mirrorlab {

enum class HandleKind { Move, Turn, Scale };
inline constexpr std::array<std::string_view, 3> handleNames{"move", "turn", "scale"};

/// Everything that the user can change in the window. It knows nothing of GLUT or GL.
struct Workbench {
    struct Lesson {
        std::size_t stage = 0;
        Settings userSettings;
        // These two take pictures to work out, so they wait for `fitLessonToScene`.
        std::optional<LessonFloor> floor{};
        std::optional<LessonRemark> remark{};
    };
    struct Stepper {
        std::size_t stepsDone = 1;
        Buffer buffer = Buffer::Color;

        bool operator==(const Stepper&) const = default;
    };
    struct Observer {
        CameraRig rig;
        ViewId watched = 0;
    };

    struct Editor {
        bool isOpen = false, snaps = false;
        HandleKind handles = HandleKind::Move;
    };

    Document document;
    /// Throws if the text is no scene.
    std::function<Scene(const SceneSource&)> read;
    Scene scene;                          // what the document says, but for a move that is under way
    std::size_t readings = 0, moves = 0;  // how often it has been replaced, and changed in place
    std::optional<Pose> poseBeforeMove;   // of the selection
    std::string title, ownTitle;          // of this file, and of the last that was not a shipped one
    Settings settings;
    Viewport viewport;
    CameraRig rig;
    double seconds = 0;
    ObjectId selected = noObject;
    std::optional<std::size_t> selectedLight;
    std::map<std::string, Pose> posesAsLoaded;  // of the objects that have been moved, by name

    std::optional<Lesson> lesson;
    std::optional<Stepper> stepper;
    std::optional<Observer> observer;
    Editor editor;
    std::optional<Question> question;
    std::optional<FileChoice> fileChoice;
    bool showsHelp = false, isRecording = false;
    Message message;
    std::string problem;

    void say(std::string text) { message = {std::move(text)}; }

    /// Takes the place of the scene. The selection stays if an object has its name.
    void show(Scene next);
    void resetCamera();
    /// The user's own switches stay, but for those that the new file sets differently from the one before.
    void takeFileSettings(const Settings& before, const Settings& now);
    /// To be called after `settings` has changed.
    void followSettings();

    bool isAnimating() const { return settings.animation && !stepper && scene.moves(); }
    void advanceClock(double elapsed);

    /// What is to be drawn. The lesson and the stepper take no shortcuts.
    Frame frame() const;
    /// Keeps the stepper and the observer within what the plan holds.
    void fitToolsTo(const FramePlan& plan);
    /// The exact frame's plan, with the tools fitted to it.
    FramePlan planFrame();
    /// What the window shows of that frame: the frame itself, or the observer's view of it.
    FramePlan planPicture(FramePlan frame) const;

    /// The camera that is being looked through.
    Lens lens() const { return {observer ? observer->rig.camera() : rig.camera(), viewport}; }
    bool hasUnsavedWork() const { return poseBeforeMove || document.hasUnsavedWork(); }

    /// Of a copy or a mirror's face: what it was made from.
    void select(ObjectId id);
    void selectLight(std::size_t light);
    void selectNext(int direction);
    /// A click takes a whole model, and a second one the part under the pointer. In the editor, a light comes first.
    void selectAt(Vec2 pixel);
    bool hasDialog() const { return question || fileChoice; }
    void answer(std::size_t choice);

    void goToStage(std::size_t stage);
    /// To be called before a frame is drawn. It does nothing unless the scene, the stage or the view is new.
    void fitLessonToScene(const DrawPicture& draw);
    /// Tells the lesson that the user has chosen another view.
    void cameraHasMoved();
    void leaveLesson();
};

}  // namespace mirrorlab
