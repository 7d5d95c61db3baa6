#include "ui/motion_editing.hpp"

#include "edit/key_edits.hpp"
#include "edit/motion_edits.hpp"
#include "edit/object_edits.hpp"
#include "edit/short_numbers.hpp"
#include "io/scene/camera_reader.hpp"
#include "io/scene/motion_reader.hpp"
#include "io/scene/toml_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// By the scene's clock. Of several loops, the longest.
double loopLengthOf(const Motion& motion) {
    double longest = motion.path ? motion.lap : 0;
    if (motion.keyframes) longest = std::max(longest, motion.keyframes->length);
    if (motion.clip) longest = std::max(longest, motion.clip->length);
    return motion.speed == 0 ? 0 : longest / std::abs(motion.speed);
}

std::size_t cameraInHand(const Workbench& bench) {
    return bench.session.selectedCamera().value_or(bench.scene().chosenCamera());
}

void keyCamera(Workbench& bench, std::size_t index) {
    const Camera view = bench.rig.camera();
    const double time = stopForKeyframe(bench, bench.scene().cameras[index].motion);
    if (bench.session.edit([&](SceneSource& source) { keyView(source, bench.scene(), index, time, view); }))
        bench.say(fmt::format("The camera has this view at {:g} s", time));
}

/// The distance to the camera's subject, in the units of a path's points.
double viewSizeOn(const Mover& mover, const Workbench& bench) {
    return bench.rig.camera().focus / maxStretch(mover.pathToWorld);
}

Vec3 halfwayAfter(const ClosedSpline& path, std::size_t point) {
    return path.at((path.distanceToPoint(point) + path.distanceToPoint(point + 1)) / 2).position;
}

/// As part of a drag. It chooses the new point.
void insertPointAfter(Workbench& bench, const Mover& mover, std::size_t point) {
    const Vec3 place = allRounded(halfwayAfter(*mover.motion.path, point), fineStepFor(viewSizeOn(mover, bench)));
    const auto insert = [&](SceneSource& source) {
        source.insertInto(mover.table / "path", point + 1, tomlTriple(place));
    };
    if (bench.session.editInDrag(insert)) bench.editor.pathPoint = {bench.session.selection(), point + 1};
}

/// A ring that starts where the mover stands, and leaves along +z.
std::string firstPath(double radius) {
    return fmt::format("[{}, {}, {}, {}]", tomlTriple({}), tomlTriple({radius, 0, radius}),
                       tomlTriple({2 * radius, 0, 0}), tomlTriple({radius, 0, -radius}));
}

}  // namespace

std::optional<Mover> selectedMover(const Workbench& bench) {
    const Hierarchy& objects = bench.objects();
    if (const auto index = bench.session.selectedCamera()) {
        const SceneCamera& camera = bench.scene().cameras[*index];
        return Mover{addressOfCamera(bench.session.source(), *index), camera.motion, camera.pathToWorld(objects)};
    }
    const ObjectId id = bench.session.selectedObject();
    if (id == noObject) return std::nullopt;
    return Mover{addressOf(objects, id), objects[id].motion, objects.pathToWorld(id)};
}

double spanOfClock(const Workbench& bench) {
    double longest = 0;
    for (const ObjectId id : bench.objects().animated())
        longest = std::max(longest, loopLengthOf(bench.objects()[id].motion));
    for (const SceneCamera& camera : bench.scene().cameras) longest = std::max(longest, loopLengthOf(camera.motion));
    if (const auto mover = selectedMover(bench)) longest = std::max(longest, loopLengthOf(mover->motion));
    return 5 * std::max(2.0, std::ceil((longest + 1) / 5));
}

void goToOwnTime(Workbench& bench, const Motion& motion, double time) {
    // At its last keyframe, a loop is already back at its first. A moment earlier, it shows the last.
    const double justBefore = time > 0 ? time - 1e-9 : time + 1e-9;
    bench.stopClockAt(motion.speed == 0 ? bench.objects().seconds() : justBefore / motion.speed + motion.delay);
}

double stopForKeyframe(Workbench& bench, const Motion& motion) {
    // A clock that runs may be many loops on. One that the user has set is taken at its word, so the loop can grow.
    double time = motion.ownTime(bench.objects().seconds());
    if (bench.settings().animation || time < 0) time = looped(time, motion.keyframes ? motion.keyframes->length : 0);
    time = rounded(time, 0.01);
    goToOwnTime(bench, motion, time);
    return time;
}

void keySelected(Workbench& bench) {
    const ObjectId id = bench.session.selectedObject();
    if (id == noObject) {
        if (const auto camera = bench.session.selectedCamera())
            keyCamera(bench, *camera);
        else
            bench.say("Select an object or a camera first");
        return;
    }
    const Mover mover = *selectedMover(bench);
    const Pose pose = bench.objects().poseOf(id);
    const double time = stopForKeyframe(bench, mover.motion);
    const double step = fineStepFor(viewSizeOn(mover, bench)) / 100;
    if (bench.session.edit([&](SceneSource& source) { keyPose(source, mover.table, time, pose, step); }))
        bench.say(fmt::format("Keyed at {:g} s. Set the clock to another time, and drag the object", time));
}

std::vector<PathGrip> pathGrips(const Workbench& bench) {
    const std::optional<Mover> mover = bench.editor.isOpen ? selectedMover(bench) : std::nullopt;
    if (!mover || !mover->motion.path) return {};
    const ClosedSpline& path = *mover->motion.path;
    const Lens lens = bench.lens();
    std::vector<PathGrip> grips;
    for (const bool isBetween : {false, true})
        for (std::size_t point = 0; point < path.points().size(); ++point) {
            const Vec3 place = isBetween ? halfwayAfter(path, point) : path.points()[point];
            if (const auto pixel = lens.pixelOf((origin + place) * mover->pathToWorld))
                grips.push_back({*pixel, point, isBetween});
        }
    return grips;
}

bool grabPath(Workbench& bench, Vec2 pixel) {
    constexpr double grabPixels = 7;
    for (const PathGrip& grip : pathGrips(bench)) {
        if (length(grip.pixel - pixel) > grabPixels * bench.desktopScale) continue;
        if (grip.isBetween)
            insertPointAfter(bench, *selectedMover(bench), grip.point);
        else
            bench.editor.pathPoint = {bench.session.selection(), grip.point};
        bench.say("Drag the point, or its handles; Shift+Delete deletes it");
        return true;
    }
    return false;
}

std::optional<std::size_t> chosenPathPoint(const Workbench& bench) {
    const auto& chosen = bench.editor.pathPoint;
    if (!bench.editor.isOpen || !chosen || chosen->first != bench.session.selection()) return std::nullopt;
    const std::optional<Mover> mover = selectedMover(bench);
    const bool isStillThere = mover && mover->motion.path && chosen->second < mover->motion.path->points().size();
    return isStillThere ? std::optional(chosen->second) : std::nullopt;
}

void addPathPoint(Workbench& bench) {
    const std::optional<Mover> mover = selectedMover(bench);
    if (!mover) return;
    if (mover->motion.path) {
        insertPointAfter(bench, *mover, chosenPathPoint(bench).value_or(mover->motion.path->points().size() - 1));
        bench.session.commitDrag();
        return;
    }
    const double radius = roundSize(viewSizeOn(*mover, bench) / 8);
    if (bench.session.edit([&](SceneSource& source) { source.set(mover->table / "path", firstPath(radius)); }))
        bench.say("Drag the path's points. A ring between two points adds one");
}

void deletePathPoint(Workbench& bench) {
    const Address point = selectedMover(bench)->table / "path" / *chosenPathPoint(bench);
    if (!bench.session.edit([&](SceneSource& source) { source.remove(point); })) return;
    bench.editor.pathPoint.reset();
    bench.say("Deleted the point");
}

ObjectId modelWithClips(const Workbench& bench) {
    if (bench.showsGame()) return noObject;
    const Hierarchy& objects = bench.objects();
    const auto hasClips = [&](ObjectId id) { return objects[id].rig && !objects[id].rig->clips.empty(); };
    const ObjectId selected = bench.session.selectedObject();
    if (selected != noObject && hasClips(ownerOf(objects, selected))) return ownerOf(objects, selected);
    for (ObjectId id = 0; id < objects.size() && ownerOf(objects, id) == id; ++id)
        if (hasClips(id)) return id;
    return noObject;
}

std::string describeClip(const Object& model) {
    const Clip* clip = model.motion.clip.get();
    if (clip == nullptr) return "none";
    const std::string place = fmt::format("{} of {}", model.rig->indexOf(*clip) + 1, model.rig->clips.size());
    return clip->name.empty() ? place : fmt::format("{} ({})", printable(clip->name, 40), place);
}

std::size_t nextClipOf(const Object& model) {
    const std::vector<Clip>& clips = model.rig->clips;
    const std::size_t first = model.motion.clip ? model.rig->indexOf(*model.motion.clip) + 1 : 0;
    for (std::size_t i = first; i < first + clips.size(); ++i)
        if (clips[i % clips.size()].fault.empty()) return i % clips.size();
    return 0;
}

void playNextClip(Workbench& bench) {
    if (bench.refusesEditInGame()) return;
    const ObjectId id = modelWithClips(bench);
    if (id == noObject) {
        bench.say("No model here has clips of its own");
        return;
    }
    const std::string clip = clipAsToml(*bench.objects()[id].rig, nextClipOf(bench.objects()[id]));
    if (bench.session.edit([&](SceneSource& source) { source.set(addressOf(bench.objects(), id) / "clip", clip); }))
        bench.say("Clip: " + describeClip(bench.objects()[id]));
}

void putOnJoint(Workbench& bench, ObjectId id, const std::string& joint) {
    // A bone's own scale is known only once the scene has been read again. As a drag, both edits are undone as one.
    EditSession& session = bench.session;
    const Address table = addressOf(session.objects(), id);
    const double oldUnit = maxStretch(session.objects().jointToWorld(id));
    const auto moveToJoint = [&](SceneSource& source) {
        source.set(table / "joint", tomlText(joint));
        source.remove(table / "position");
    };
    if (!session.editInDrag(moveToJoint)) return;

    const Pose old = session.objects()[id].pose;
    Pose pose = old;
    pose.scale = old.scale * (oldUnit / maxStretch(session.objects().jointToWorld(id)));
    if (isFinite(pose.scale)) session.editInDrag([&](SceneSource& source) { writePose(source, table, old, pose, 1); });
    session.commitDrag();
}

void lookThroughNextCamera(Workbench& bench) {
    const std::vector<SceneCamera>& cameras = bench.scene().cameras;
    const std::size_t next = (bench.scene().chosenCamera() + 1) % cameras.size();
    bench.lookThrough(next);
    bench.say(cameras.size() == 1 ? "This scene has one camera; the editor can add more"
                                  : "Camera: " + printable(nameOfCamera(cameras, next), 40));
}

void keepView(Workbench& bench) {
    if (bench.refusesEditInGame()) return;
    const std::size_t index = cameraInHand(bench);
    if (bench.scene().cameras[index].motion.keyframes) {
        keyCamera(bench, index);
        return;
    }
    if (bench.session.edit([&](SceneSource& source) { writeCamera(source, bench.scene(), index, bench.rig.camera()); }))
        bench.say(index == 0 ? "The scene now opens with this view" : "The camera now has this view");
}

void addCamera(Workbench& bench) {
    if (!bench.session.edit([&](SceneSource& source) { addCamera(source, bench.scene(), bench.rig.camera()); })) return;
    bench.session.selectCamera(bench.scene().cameras.size() - 1);
    bench.say("Added a camera with this view; Shift+c looks through the next");
}

}  // namespace mirrorlab
