#pragma once

#include <functional>
#include <map>
#include <variant>

#include "edit/document.hpp"
#include "scene/scene.hpp"

namespace mirrorlab {

struct SelectedObject {
    ObjectId id;

    bool operator==(const SelectedObject&) const = default;
};

struct SelectedLight {
    std::size_t index;

    bool operator==(const SelectedLight&) const = default;
};

struct SelectedCamera {
    std::size_t index;

    bool operator==(const SelectedCamera&) const = default;
};

using NothingSelected = std::monostate;
using Selection = std::variant<NothingSelected, SelectedObject, SelectedLight, SelectedCamera>;

/// The one owner of an open scene: its text, the scene that was read from that text, and the selection.
/// An edit changes the text, and the scene is read from it again. So what is saved is always what was shown.
class EditSession {
public:
    /// Throws std::runtime_error if the text is not a valid scene.
    using Reader = std::function<Scene(const SceneSource&)>;
    /// May append [[object]] tables, but only `deleteObject` removes them. Throws std::runtime_error to refuse.
    using TextEdit = std::function<void(SceneSource&)>;
    /// Is told why an edit was refused.
    using RefusalHandler = std::function<void(const std::string&)>;

    explicit EditSession(RefusalHandler onRefusal) : onRefusal_(std::move(onRefusal)) {}

    /// Starts again, with no history. The selection moves to the object of the same name, if there is one.
    void open(SceneSource source, Scene scene, Reader read);
    /// For when a model or a texture has changed on disk. Throws what the reader throws.
    void readAgain();

    const Scene& scene() const { return scene_; }
    const Hierarchy& objects() const { return scene_.objects; }
    const SceneSource& source() const { return document_.source(); }
    /// Grows whenever the scene changes, except by its clock.
    std::size_t revision() const { return revision_; }
    /// The same, but it waits while an object is dragged. It is for work that is too slow to redo in every frame.
    std::size_t committedRevision() const { return poseDrag_ ? poseDrag_->revisionAtStart : revision_; }
    void setTime(double seconds) { scene_.setTime(seconds); }
    /// Which camera is looked through is no part of the text, so this is no edit.
    void chooseCamera(std::size_t index) { scene_.chooseCamera(index); }

    bool hasUnsavedWork() const { return poseDrag_ || document_.hasUnsavedWork(); }
    /// Commits a drag first, so that the text lacks nothing that is shown.
    const SceneSource& sourceToSave();
    /// `saved` is what was written. Its paths may differ, if it went into another folder.
    void markSaved(SceneSource saved);
    /// The text with the pose that is being dragged. The drag goes on.
    SceneSource sourceAsShown() const;

    const Selection& selection() const { return selection_; }
    bool hasSelection() const { return !std::holds_alternative<NothingSelected>(selection_); }
    /// `noObject`, unless an object is selected.
    ObjectId selectedObject() const;
    std::optional<std::size_t> selectedLight() const;
    std::optional<std::size_t> selectedCamera() const;
    /// A copy, or a mirror's face, selects the object that it was made from. `noObject` selects nothing.
    void selectObject(ObjectId id);
    void selectLight(std::size_t index) { selection_ = SelectedLight{index}; }
    void selectCamera(std::size_t index) { selection_ = SelectedCamera{index}; }

    LastingId lastingIdOf(ObjectId id) const { return document_.tableIds().lastingIdOf(objects(), id); }
    /// Where the object was before it was first dragged. Nothing, if it has never been dragged.
    std::optional<Pose> poseAsLoaded(ObjectId id) const;

    // Each of these is one step to undo. If the new text is not a valid scene, it changes nothing and returns false.
    bool edit(const TextEdit& change);
    /// For a text that has nothing to do with the present one. Throws what the reader throws.
    void replaceText(SceneSource text);
    /// With its descendants, and the lights and cameras that they carry.
    bool deleteObject(ObjectId id);

    /// Returns false if there is no step to take.
    bool undoOrRedo(Document::Direction direction);

    // A drag is a transaction: any number of `dragPose` and `editInDrag`, and then `commitDrag`. It is one step to
    // undo.

    /// Reading a large scene is too slow to follow the mouse. So this moves the object in the scene alone, and the pose
    /// goes into the text when the drag is committed. The position is then rounded to a multiple of `precision`.
    void dragPose(ObjectId id, const Pose& pose, double precision);
    bool editInDrag(const TextEdit& change);
    /// Does nothing if there is no drag.
    void commitDrag();

private:
    struct PoseDrag {
        ObjectId object;
        Pose poseInText;
        double precision;
        std::size_t revisionAtStart;
    };

    void writePoseOf(const PoseDrag& drag, SceneSource& text) const;
    void writeDraggedPose();
    /// `removedTables` are the sorted places of the [[object]] tables that `change` removes.
    bool tryEdit(const TextEdit& change, std::span<const ObjectId> removedTables = {});
    /// To be called while the document still holds the old scene's ids.
    void showEdited(Scene next, const TableIds& nextIds);
    void replaceScene(Scene next);

    RefusalHandler onRefusal_;
    Reader read_;
    Document document_;
    Scene scene_;
    Selection selection_;
    std::optional<PoseDrag> poseDrag_;
    std::map<LastingId, Pose> posesAsLoaded_;
    TableId nextTableId_ = 0;
    std::size_t revision_ = 0;
};

}  // namespace mirrorlab
