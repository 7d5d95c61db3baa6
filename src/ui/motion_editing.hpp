// The editor's commands for motion: the clock, keyframes, paths, clips and cameras.
#pragma once

#include "ui/workbench.hpp"

namespace mirrorlab {

/// The selected object or camera. Both can have a path and keyframes.
struct Mover {
    Address table;
    Motion motion;
    Matrix pathToWorld;
};

std::optional<Mover> selectedMover(const Workbench& bench);

// The clock and keyframes.

/// How many seconds the clock's slider spans: enough for the longest loop, and to add a keyframe after it.
double spanOfClock(const Workbench& bench);
/// Stops the clock where a mover's own clock shows that time.
void goToOwnTime(Workbench& bench, const Motion& motion, double time);
/// Stops the clock, and gives the time at which a keyframe is to be written now.
double stopForKeyframe(Workbench& bench, const Motion& motion);
/// Keys the selected object's pose. With none selected, it keys the view, for a camera.
void keySelected(Workbench& bench);

// Paths.

/// Where a path can be grabbed: one of its points, or the middle of the way to the next, where a new one can go.
struct PathGrip {
    Vec2 pixel;
    std::size_t point;
    bool isBetween;
};

/// Those of the selection's path. There are none unless the editor is open.
std::vector<PathGrip> pathGrips(const Workbench& bench);
/// Chooses the point at that pixel, or adds one there as part of a drag. Returns whether there was a grip.
bool grabPath(Workbench& bench, Vec2 pixel);
std::optional<std::size_t> chosenPathPoint(const Workbench& bench);
/// Gives the selection a path. If it has one, this adds a point after the chosen one, or after the last.
void addPathPoint(Workbench& bench);
/// There must be a chosen one.
void deletePathPoint(Workbench& bench);

// Models.

/// The selected model if it has clips, or else the first such model in the scene. `noObject` if there is none.
ObjectId modelWithClips(const Workbench& bench);
/// The one that it plays, as in "walk (2 of 5)".
std::string describeClip(const Object& model);
/// The index of the clip after the one that it plays.
std::size_t nextClipOf(const Object& model);
/// Changes that model's `clip` key.
void playNextClip(Workbench& bench);
/// Puts an object on a part or a bone of its parent's model. It keeps its size.
void putOnJoint(Workbench& bench, ObjectId id, const std::string& joint);

// Cameras.

void lookThroughNextCamera(Workbench& bench);
/// Gives the present view to the selected camera, or else to the one that was last looked through.
void keepView(Workbench& bench);
void addCamera(Workbench& bench);

}  // namespace mirrorlab
