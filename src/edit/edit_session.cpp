#include "edit/edit_session.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "edit/object_edits.hpp"
#include "edit/object_names.hpp"

namespace mirrorlab {

void EditSession::open(SceneSource source, Scene scene, Reader read) {
    const ObjectId selected = selectedObject();
    const ObjectId namesake = selected == noObject ? noObject : scene.objects.find(objects()[selected].name);
    replaceScene(std::move(scene));
    if (selected != noObject) selectObject(namesake);

    nextTableId_ = 0;
    document_ = Document({std::move(source), TableIds().afterEdit({}, objects(), nextTableId_)});
    read_ = std::move(read);
    poseDrag_.reset();
    posesAsLoaded_.clear();
}

void EditSession::readAgain() {
    commitDrag();
    showEdited(read_(source()), document_.tableIds());
}

const SceneSource& EditSession::sourceToSave() {
    commitDrag();
    return source();
}

void EditSession::markSaved(SceneSource saved) {
    document_.move(std::move(saved));
    document_.markSaved();
}

SceneSource EditSession::sourceAsShown() const {
    SceneSource text = source();
    if (poseDrag_) writePoseOf(*poseDrag_, text);
    return text;
}

ObjectId EditSession::selectedObject() const {
    const auto* object = std::get_if<SelectedObject>(&selection_);
    return object != nullptr ? object->id : noObject;
}

std::optional<std::size_t> EditSession::selectedLight() const {
    if (const auto* light = std::get_if<SelectedLight>(&selection_)) return light->index;
    return std::nullopt;
}

std::optional<std::size_t> EditSession::selectedCamera() const {
    if (const auto* camera = std::get_if<SelectedCamera>(&selection_)) return camera->index;
    return std::nullopt;
}

void EditSession::selectObject(ObjectId id) {
    if (id == noObject)
        selection_ = NothingSelected{};
    else
        selection_ = SelectedObject{originalOf(objects(), id)};
}

std::optional<Pose> EditSession::poseAsLoaded(ObjectId id) const {
    const auto found = posesAsLoaded_.find(lastingIdOf(id));
    if (found == posesAsLoaded_.end()) return std::nullopt;
    return found->second;
}

bool EditSession::edit(const TextEdit& change) {
    commitDrag();
    const bool isDone = tryEdit(change);
    document_.endUndoStep();
    return isDone;
}

void EditSession::replaceText(SceneSource text) {
    commitDrag();
    Scene next = read_(text);
    TableIds nextIds = TableIds().afterEdit({}, next.objects, nextTableId_);
    selection_ = NothingSelected{};
    replaceScene(std::move(next));
    document_.change({std::move(text), std::move(nextIds)});
    document_.endUndoStep();
}

bool EditSession::deleteObject(ObjectId id) {
    commitDrag();
    std::vector<ObjectId> tables = tablesInFamily(objects(), id);
    std::sort(tables.begin(), tables.end());
    const bool isDone = tryEdit([&](SceneSource& text) { removeObjects(text, scene_, tables); }, tables);
    document_.endUndoStep();
    return isDone;
}

bool EditSession::undoOrRedo(Document::Direction direction) {
    commitDrag();
    std::optional<Document::Version> there = document_.peek(direction);
    if (!there) return false;
    showEdited(read_(there->source), there->tableIds);
    document_.go(direction, std::move(*there));
    return true;
}

void EditSession::dragPose(ObjectId id, const Pose& pose, double precision) {
    if (poseDrag_ && poseDrag_->object != id) commitDrag();
    if (!poseDrag_) {
        poseDrag_ = PoseDrag{id, objects()[id].pose, precision, revision_};
        posesAsLoaded_.try_emplace(lastingIdOf(id), objects()[id].pose);
    }
    scene_.setPose(id, pose);
    scene_.refresh();
    ++revision_;
}

bool EditSession::editInDrag(const TextEdit& change) {
    writeDraggedPose();
    return tryEdit(change);
}

void EditSession::commitDrag() {
    writeDraggedPose();
    document_.endUndoStep();
}

void EditSession::writePoseOf(const PoseDrag& drag, SceneSource& text) const {
    writePose(text, addressOf(objects(), drag.object), drag.poseInText, objects()[drag.object].pose, drag.precision);
}

void EditSession::writeDraggedPose() {
    if (!poseDrag_) return;
    const PoseDrag drag = *poseDrag_;
    poseDrag_.reset();

    // The window may be painted during a slow reading, so the object must stay where it was dropped until that is done.
    const std::size_t revisionBefore = revision_;
    tryEdit([&](SceneSource& text) { writePoseOf(drag, text); });
    const bool textIsAsBefore = revision_ == revisionBefore;  // the move was refused, or too small to write
    if (textIsAsBefore) {
        scene_.setPose(drag.object, drag.poseInText);
        scene_.refresh();
        ++revision_;
    }
}

bool EditSession::tryEdit(const TextEdit& change, std::span<const ObjectId> removedTables) {
    try {
        SceneSource text = source();
        change(text);
        if (text.text() == source().text()) return true;
        keepReferences(text, scene_, removedTables);

        Scene next = read_(text);
        const TableIds nextIds = document_.tableIds().afterEdit(removedTables, next.objects, nextTableId_);
        showEdited(std::move(next), nextIds);
        document_.change({std::move(text), nextIds});
        return true;
    } catch (const std::runtime_error& error) {
        onRefusal_(error.what());
        return false;
    }
}

void EditSession::showEdited(Scene next, const TableIds& nextIds) {
    const ObjectId selected = selectedObject();
    const ObjectId sameObject = selected == noObject ? noObject : nextIds.find(next.objects, lastingIdOf(selected));
    next.chooseCamera(scene_.chosenCamera());
    replaceScene(std::move(next));
    if (selected != noObject) selectObject(sameObject);
}

void EditSession::replaceScene(Scene next) {
    // A light or a camera is known only by its index, which may mean another once there are more or fewer.
    if (selectedLight() && next.lights.size() != scene_.lights.size()) selection_ = NothingSelected{};
    if (selectedCamera() && next.cameras.size() != scene_.cameras.size()) selection_ = NothingSelected{};
    next.setTime(objects().seconds());
    scene_ = std::move(next);
    ++revision_;
}

}  // namespace mirrorlab
