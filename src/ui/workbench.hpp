#pragma once

#include <map>

#include "inspect/buffer_picture.hpp"
#include "ui/camera_rig.hpp"

namespace mirrorlab {

/// Everything that the user can change in the window. It knows nothing of GLUT or GL.
struct Workbench {
    struct Lesson {
        std::size_t stage = 0;
        Settings userSettings;
    };
    struct Stepper {
        std::size_t stepsDone = 1;
        Buffer buffer = Buffer::Color;
    };
    struct Observer {
        CameraRig rig;
        ViewId watched = 0;
    };

    Scene scene;
    std::string title;
    Settings settings;
    Viewport viewport;
    CameraRig rig;
    double seconds = 0;
    ObjectId selected = noObject;
    std::map<ObjectId, Pose> posesAsLoaded;  // of the objects that have been moved

    std::optional<Lesson> lesson;
    std::optional<Stepper> stepper;
    std::optional<Observer> observer;
    bool showsHelp = false;
    std::string lastChange = "Right-click for the menu, or press h for help";
    std::string problem;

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
    /// Also keeps the stepper and the observer within what the frame holds.
    FramePlan planFrame();
    /// What the window shows of that frame: the frame itself, or the observer's view of it.
    FramePlan planPicture(FramePlan frame) const;

    void select(ObjectId id);
    void selectNext(int direction);
    /// A click takes a whole model, and a second one the part under the pointer.
    void selectAt(Vec2 pixel);
    /// `offset` is in units of the distance to the camera's subject.
    void moveSelected(Vec3 offset, Vec3 degrees);
    void putSelectedBack();
    void changeReflectivity(float change);

    void goToStage(std::size_t stage);
    void leaveLesson();
};

}  // namespace mirrorlab
