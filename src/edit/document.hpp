#pragma once

#include "edit/scene_source.hpp"

namespace mirrorlab {

/// A scene's text, with the way back to every text that it has been.
class Document {
public:
    enum class Direction { Undo, Redo };

    Document() = default;
    explicit Document(SceneSource source) : source_(std::move(source)), saved_(source_.text()) {}

    const SceneSource& source() const { return source_; }
    bool hasUnsavedWork() const { return source_.text() != saved_; }
    void markSaved() { saved_ = source_.text(); }

    void change(SceneSource next);
    /// All the changes from here to `endUndoGroup` are undone as one.
    void beginUndoGroup() { isInUndoGroup_ = true; }
    void endUndoGroup() { isInUndoGroup_ = groupHasChanged_ = false; }

    /// Where one step that way leads, if there is one.
    std::optional<SceneSource> peek(Direction direction) const;
    /// `there` is what `peek` gave.
    void go(Direction direction, SceneSource there);

private:
    SceneSource source_;
    std::string saved_;
    std::vector<Replacement> past_, future_;  // the nearest last
    bool isInUndoGroup_ = false, groupHasChanged_ = false;
};

}  // namespace mirrorlab
