#include "ui/editing.hpp"

#include "edit/key_edits.hpp"
#include "edit/object_edits.hpp"
#include "io/scene/toml_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

std::size_t tableCountOf(const SceneSource& source) { return source.countAt(top() / "object"); }

void showText(Workbench& bench, const SceneSource& source) {
    const ObjectId selected = bench.selected;
    const bool keepsItsTable =
        selected < tableCountOf(source) && tableCountOf(source) == tableCountOf(bench.document.source());
    bench.show(bench.read(source));
    if (keepsItsTable) bench.selected = selected;  // under whatever name
}

bool tryEdit(Workbench& bench, const std::function<void(SceneSource&)>& change) {
    try {
        SceneSource source = bench.document.source();
        change(source);
        if (source.text() != bench.document.source().text()) showText(bench, source);
        bench.document.change(std::move(source));
        return true;
    } catch (const std::runtime_error& error) {
        bench.problem = fmt::format("Not changed: {}", error.what());
        return false;
    }
}

bool hasSelection(Workbench& bench) {
    if (bench.selected == noObject) bench.say("Select an object first: click it, or press Tab");
    return bench.selected != noObject;
}

bool hasWholeSelection(Workbench& bench) {
    if (!hasSelection(bench)) return false;
    if (ownerOf(bench.scene.objects, bench.selected) == bench.selected) return true;
    bench.say("A model's parts come with its file; select the whole model");
    return false;
}

Placement placementInView(const Workbench& bench) {
    return Placement::inViewOf(bench.rig.camera(), bench.scene.objects);
}

bool addObject(Workbench& bench, const std::function<void(SceneSource&)>& change) {
    const std::size_t first = tableCountOf(bench.document.source());
    if (!edit(bench, change)) return false;
    bench.selected = static_cast<ObjectId>(first);
    bench.selectedLight.reset();
    bench.say("Added " + printable(bench.scene.objects[bench.selected].name, 40));
    return true;
}

}  // namespace

bool edit(Workbench& bench, const std::function<void(SceneSource&)>& change) {
    if (bench.poseBeforeMove) commitDrag(bench);
    return tryEdit(bench, change);
}

void undoOrRedo(Workbench& bench, Document::Direction direction) {
    commitDrag(bench);
    const bool undoes = direction == Document::Direction::Undo;
    std::optional<SceneSource> there = bench.document.peek(direction);
    if (!there) {
        bench.say(undoes ? "Nothing to undo" : "Nothing to redo");
        return;
    }
    showText(bench, *there);
    bench.document.go(direction, std::move(*there));
    bench.say(undoes ? "Undone" : "Redone");
}

void movePose(Workbench& bench, const Pose& pose) {
    const Object& object = bench.scene.objects[bench.selected];
    bench.posesAsLoaded.try_emplace(object.name, object.pose);
    if (!bench.poseBeforeMove) bench.poseBeforeMove = object.pose;
    bench.scene.setPose(bench.selected, pose);
    ++bench.moves;
}

void commitDrag(Workbench& bench) {
    if (const auto before = std::exchange(bench.poseBeforeMove, std::nullopt)) {
        const Pose now = bench.scene.objects[bench.selected].pose;
        const double step = fineStepFor(bench.rig.camera().focus / maxStretch(jointOfSelection(bench)));
        bench.scene.setPose(bench.selected, *before);
        ++bench.moves;
        tryEdit(bench, [&](SceneSource& source) {
            writePose(source, addressOf(bench.scene.objects, bench.selected), *before, now, step);
        });
    }
    bench.document.endUndoGroup();
}

Matrix jointOfSelection(const Workbench& bench) {
    const Hierarchy& objects = bench.scene.objects;
    const auto toWorld = [&](ObjectId id) { return id == noObject ? Matrix{} : objects.objectToWorld(id); };
    if (bench.selectedLight) return toWorld(bench.scene.lights[*bench.selectedLight].parent);
    return objects[bench.selected].jointToParent * toWorld(objects[bench.selected].parent);
}

void moveSelected(Workbench& bench, Vec3 offset, Vec3 degrees) {
    if (!hasSelection(bench)) return;
    const Vec3 local = offset * (bench.rig.camera().focus / maxStretch(jointOfSelection(bench)));
    const bool isAbsolute = bench.settings.transform == TransformKind::Absolute;
    Pose pose = bench.scene.objects[bench.selected].pose;
    isAbsolute ? pose.moveAbsolutely(local, degrees) : pose.moveIncrementally(local, degrees);
    movePose(bench, pose);
    bench.say(fmt::format("{}{}", degrees == Vec3{} ? "Moved along " : "Turned about ",
                          isAbsolute ? "its parent's axes" : "its own axes"));
}

void putSelectedBack(Workbench& bench) {
    const auto& poses = bench.posesAsLoaded;
    const auto loaded = bench.selected == noObject ? poses.end() : poses.find(bench.scene.objects[bench.selected].name);
    bench.say(loaded != poses.end() ? "Put back" : "Nothing to put back; Shift+Delete deletes");
    if (loaded == poses.end()) return;
    commitDrag(bench);
    const Hierarchy& objects = bench.scene.objects;
    edit(bench, [&](SceneSource& source) {
        writePose(source, addressOf(objects, bench.selected), objects[bench.selected].pose, loaded->second, 1e-12);
    });
}

void changeReflectivity(Workbench& bench, float change) {
    const Object* object = bench.selected == noObject ? nullptr : &bench.scene.objects[bench.selected];
    if (object == nullptr || !object->mesh || !object->mesh->flat) {
        bench.say("Select a mirror, or another flat object, first");
        return;
    }
    const double reflectivity = std::clamp(rounded(object->material->reflectivity + change, 0.01), 0.0, 1.0);
    const Address table = addressOf(bench.scene.objects, bench.selected);
    const bool done = edit(bench, [&](SceneSource& source) {
        copyNamedMaterial(source, table);
        source.set(table / "material" / "reflectivity", tomlNumber(reflectivity));
    });
    if (done) bench.say(fmt::format("Reflectivity: {}", reflectivity));
}

void duplicateSelected(Workbench& bench) {
    const double size = placementInView(bench).size;
    if (const auto light = bench.selectedLight) {
        const bool done = edit(bench, [&](SceneSource& source) {
            writeDefaultLight(source);
            source.append("light", {source.entriesAt(top() / "light" / *light)});
        });
        if (done) bench.selectLight(bench.scene.lights.size() - 1);
    } else if (hasWholeSelection(bench)) {
        const Vec3 offset{size / maxStretch(jointOfSelection(bench)), 0, 0};
        addObject(bench, [&](SceneSource& source) { duplicate(source, bench.scene.objects, bench.selected, offset); });
    }
}

void deleteSelected(Workbench& bench) {
    const auto light = bench.selectedLight;
    if (!light && !hasWholeSelection(bench)) return;
    const bool done = edit(bench, [&](SceneSource& source) {
        light ? source.remove(top() / "light" / *light) : removeObject(source, bench.scene.objects, bench.selected);
    });
    if (!done) return;
    bench.say(light && bench.document.source().countAt(top() / "light") == 0
                  ? "A scene with no light of its own has this sun"
                  : "Deleted, with all that it carried; Ctrl+z brings it back");
    bench.selected = noObject;
    bench.selectedLight.reset();
}

void keepView(Workbench& bench) {
    if (edit(bench, [&](SceneSource& source) { writeCamera(source, bench.rig.camera()); }))
        bench.say("The scene now opens with this view");
}

void addShape(Workbench& bench, std::string_view shape) {
    addObject(bench,
              [&](SceneSource& source) { addShape(source, bench.scene.objects, placementInView(bench), shape); });
}

void addWallMirror(Workbench& bench) {
    addObject(bench, [&](SceneSource& source) { addWallMirror(source, bench.scene.objects, placementInView(bench)); });
}

void addModel(Workbench& bench, const fs::path& file) {
    commitDrag(bench);
    const Placement placement = placementInView(bench);
    bench.document.beginUndoGroup();
    if (addObject(bench, [&](SceneSource& source) { addModel(source, bench.scene.objects, file); }))
        edit(bench, [&](SceneSource& source) { standOn(source, bench.scene.objects, bench.selected, placement); });
    bench.document.endUndoGroup();
}

void addLight(Workbench& bench, LightKind kind) {
    if (edit(bench, [&](SceneSource& source) { addLight(source, placementInView(bench), kind); }))
        bench.selectLight(bench.scene.lights.size() - 1);
}

}  // namespace mirrorlab
