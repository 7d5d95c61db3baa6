#include "ui/editing.hpp"

#include "edit/key_edits.hpp"
#include "edit/motion_edits.hpp"
#include "edit/object_edits.hpp"
#include "edit/short_numbers.hpp"
#include "io/scene/toml_text.hpp"
#include "text/text.hpp"
#include "ui/motion_editing.hpp"
#include "ui/selecting.hpp"

namespace mirrorlab {
namespace {

/// The selected object. If there is none, it says so and returns `noObject`.
ObjectId requireObject(Workbench& bench) {
    const ObjectId id = bench.session.selectedObject();
    if (id == noObject) bench.say("Select an object first: click it, or press Tab");
    return id;
}

/// The same, but a model's part will not do.
ObjectId requireWholeObject(Workbench& bench) {
    const ObjectId id = requireObject(bench);
    if (id == noObject || ownerOf(bench.objects(), id) == id) return id;
    bench.say("A model's parts come with its file; select the whole model");
    return noObject;
}

Placement placementInView(const Workbench& bench) { return Placement::inViewOf(bench.rig.camera(), bench.objects()); }

/// The distance to the camera's subject, in the units of the selection's position.
double viewSizeAtSelection(const Workbench& bench) {
    return bench.rig.camera().focus / maxStretch(jointOfSelection(bench));
}

ObjectId nextNewObject(const Workbench& bench) { return static_cast<ObjectId>(tableCountOf(bench.objects())); }

void selectNewObject(Workbench& bench, ObjectId id) {
    bench.session.selectObject(id);
    bench.say("Added " + printable(bench.objects()[id].name, 40));
}

void appendObject(Workbench& bench, const EditSession::TextEdit& change) {
    const ObjectId id = nextNewObject(bench);
    if (bench.session.edit(change)) selectNewObject(bench, id);
}

void appendLight(Workbench& bench, const EditSession::TextEdit& change) {
    if (bench.session.edit(change)) selectLight(bench, bench.scene().lights.size() - 1);
}

}  // namespace

void undo(Workbench& bench) {
    const bool isDone = bench.session.undoOrRedo(Document::Direction::Undo);
    bench.say(isDone ? "Undone" : "Nothing to undo");
}

void redo(Workbench& bench) {
    const bool isDone = bench.session.undoOrRedo(Document::Direction::Redo);
    bench.say(isDone ? "Redone" : "Nothing to redo");
}

Matrix jointOfSelection(const Workbench& bench) {
    const Hierarchy& objects = bench.objects();
    const auto toWorld = [&](ObjectId id) { return id == noObject ? Matrix{} : objects.objectToWorld(id); };
    if (const auto light = bench.session.selectedLight()) return toWorld(bench.scene().lights[*light].parent);
    return objects.jointToWorld(bench.session.selectedObject());
}

void dragSelectedTo(Workbench& bench, const Pose& pose) {
    const ObjectId id = bench.session.selectedObject();
    const double step = fineStepFor(viewSizeAtSelection(bench));
    const Motion motion = bench.objects()[id].motion;
    if (!motion.keyframes) {
        bench.session.dragPose(id, pose, step);
        return;
    }
    const double time = stopForKeyframe(bench, motion);
    bench.session.editInDrag(
        [&](SceneSource& source) { writeKeyedPose(source, bench.objects(), id, time, pose, step); });
    bench.say(fmt::format("Keyed at {:g} s", time));
}

void moveSelected(Workbench& bench, Vec3 offset, Vec3 degrees) {
    const ObjectId id = requireObject(bench);
    if (id == noObject) return;

    const bool isAbsolute = bench.settings().transform == TransformKind::Absolute;
    const Vec3 localOffset = offset * viewSizeAtSelection(bench);
    Pose pose = bench.objects().poseOf(id);
    if (isAbsolute)
        pose.moveAbsolutely(localOffset, degrees);
    else
        pose.moveIncrementally(localOffset, degrees);
    dragSelectedTo(bench, pose);

    const std::string verb = degrees == Vec3{} ? "Moved along " : "Turned about ";
    bench.say(verb + (isAbsolute ? "its parent's axes" : "its own axes"));
}

void putSelectedBack(Workbench& bench) {
    const ObjectId id = bench.session.selectedObject();
    const std::optional<Pose> loaded = id == noObject ? std::nullopt : bench.session.poseAsLoaded(id);
    if (!loaded) {
        bench.say("Nothing to put back; Shift+Delete deletes");
        return;
    }
    bench.say("Put back");
    bench.session.edit([&](SceneSource& source) {
        constexpr double everyDigit = 1e-12;
        writePose(source, addressOf(bench.objects(), id), bench.objects()[id].pose, *loaded, everyDigit);
    });
}

void changeReflectivity(Workbench& bench, float change) {
    const ObjectId id = bench.session.selectedObject();
    const Object* object = id == noObject ? nullptr : &bench.objects()[id];
    if (object == nullptr || !object->mesh || !object->mesh->flat) {
        bench.say("Select a mirror, or another flat object, first");
        return;
    }
    const double reflectivity = std::clamp(rounded(object->material->reflectivity + change, 0.01), 0.0, 1.0);
    const Address table = addressOf(bench.objects(), id);
    const bool isDone = bench.session.edit([&](SceneSource& source) {
        copyNamedMaterial(source, table);
        source.set(table / "material" / "reflectivity", tomlNumber(reflectivity));
    });
    if (isDone) bench.say(fmt::format("Reflectivity: {}", reflectivity));
}

void dropSelected(Workbench& bench) {
    const ObjectId id = requireObject(bench);
    if (id == noObject) return;
    const std::optional<double> rise = riseToStand(bench.objects(), id);
    if (!rise) {
        bench.say("There is nothing under it");
        return;
    }
    Pose pose = bench.objects().poseOf(id);
    pose.position += Vec3{0, *rise, 0} * inverse(jointOfSelection(bench));
    dragSelectedTo(bench, pose);
    bench.session.commitDrag();
    bench.say("Dropped onto the surface below");
}

void frameSelected(Workbench& bench) {
    const ObjectId id = bench.session.selectedObject();
    Bounds subject = id == noObject ? bench.objects().bounds() : closeBoundsOf(bench.objects(), id);
    if (const auto light = bench.session.selectedLight())
        subject = {markerOf(bench.scene(), *light), markerOf(bench.scene(), *light)};
    if (subject.empty() && id != noObject) subject.add(bench.objects().objectToWorld(id).position());

    const Camera before = bench.rig.camera();
    const Camera close = framing(subject, before.fov);
    const double range = 1.3 * close.focus / std::min(1.0, bench.viewport.aspect());
    bench.rig = CameraRig(movedToSee(before, close.target(), range), bench.rig.kind());
    bench.rig.takeOver();
    bench.cameraHasMoved();
    bench.say("Home brings the scene's view back");
}

void groupSelected(Workbench& bench) {
    const ObjectId id = requireWholeObject(bench);
    if (id == noObject) return;
    const Bounds bounds = closeBoundsOf(bench.objects(), id);
    Point3 foot = bench.objects().objectToWorld(id).position();
    if (!bounds.empty()) foot.y = bounds.low.y;
    const ObjectId group = nextNewObject(bench);
    if (!bench.session.edit([&](SceneSource& source) { putIntoGroup(source, bench.objects(), id, foot); })) return;
    bench.session.selectObject(group);
    bench.say("Drag more objects onto the group, in the list");
}

bool canBeParentOf(const Hierarchy& objects, ObjectId parent, ObjectId id) {
    if (parent != noObject && ownerOf(objects, parent) != parent) return false;
    ObjectId ancestor = parent;
    while (ancestor != noObject && ancestor != id) ancestor = objects[ancestor].parent;
    return ancestor == noObject;
}

void giveParent(Workbench& bench, ObjectId id, ObjectId parent) {
    bench.session.selectObject(id);
    if (!bench.session.edit([&](SceneSource& source) { reparent(source, bench.objects(), id, parent); })) return;
    if (bench.objects()[id].parent != parent) bench.say("It is in a new holder, which makes up for an uneven scale");
}

void duplicateSelected(Workbench& bench) {
    if (const auto light = bench.session.selectedLight()) {
        appendLight(bench, [&](SceneSource& source) {
            writeDefaultLight(source);
            Entries entries = source.entriesAt(top() / "light" / *light);
            std::erase_if(entries, [](const Entry& entry) { return entry.key == "name"; });
            source.append("light", {entries});
        });
        return;
    }
    const ObjectId id = requireWholeObject(bench);
    if (id == noObject) return;
    const Vec3 offset{placementInView(bench).size / maxStretch(jointOfSelection(bench)), 0, 0};
    appendObject(bench, [&](SceneSource& source) { duplicate(source, bench.objects(), id, offset); });
}

void deleteSelected(Workbench& bench) {
    if (chosenPathPoint(bench)) {
        deletePathPoint(bench);
        return;
    }
    const std::optional<std::size_t> light = bench.session.selectedLight();
    bool isDone = false;
    if (light)
        isDone = bench.session.edit([&](SceneSource& source) { source.remove(top() / "light" / *light); });
    else if (const auto camera = bench.session.selectedCamera())
        isDone = bench.session.edit([&](SceneSource& source) { source.remove(addressOfCamera(source, *camera)); });
    else if (const ObjectId id = requireWholeObject(bench); id != noObject)
        isDone = bench.session.deleteObject(id);
    if (!isDone) return;

    bench.session.selectObject(noObject);
    if (light && bench.session.source().countAt(top() / "light") == 0)
        bench.say("A scene with no light of its own has this sun");
    else
        bench.say("Deleted, with all that it carried; Ctrl+z brings it back");
}

void addShape(Workbench& bench, std::string_view shape) {
    appendObject(bench, [&](SceneSource& source) { addShape(source, bench.objects(), placementInView(bench), shape); });
}

void addWallMirror(Workbench& bench) {
    appendObject(bench, [&](SceneSource& source) { addWallMirror(source, bench.objects(), placementInView(bench)); });
}

void addModel(Workbench& bench, const fs::path& file) {
    // A model's size is known only once it has been read, so this takes two edits. As a drag, they are undone as one.
    EditSession& session = bench.session;
    const Placement placement = placementInView(bench);
    const ObjectId id = nextNewObject(bench);
    if (!session.editInDrag(
            [&](SceneSource& source) { addModel(source, session.objects(), file, bench.shippedFolder); }))
        return;
    session.editInDrag([&](SceneSource& source) { standOn(source, session.objects(), id, placement); });
    session.commitDrag();
    selectNewObject(bench, id);
}

void addLight(Workbench& bench, LightKind kind) {
    appendLight(bench, [&](SceneSource& source) { addLight(source, placementInView(bench), kind); });
}

}  // namespace mirrorlab
