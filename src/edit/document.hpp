#pragma once

#include "edit/lasting_ids.hpp"
#include "edit/scene_source.hpp"

namespace mirrorlab {

/// A scene's text, with its history for undo and redo.
class Document {
public:
    enum class Direction { Undo, Redo };

    struct Version {
        SceneSource source;
        TableIds tableIds{};
    };

    Document() = default;
    explicit Document(Version first) : current_(std::move(first)), savedText_(current_.source.text()) {}

    const SceneSource& source() const { return current_.source; }
    const TableIds& tableIds() const { return current_.tableIds; }
    bool hasUnsavedWork() const { return source().text() != savedText_; }
    void markSaved() { savedText_ = source().text(); }

    /// All the changes until `endUndoStep` are undone as one.
    void change(Version next);
    void endUndoStep() { undoStepIsOpen_ = false; }

    /// The same scene, as it reads from another folder. That is no step to undo.
    void move(SceneSource moved);

    /// The version that one undo or redo leads to, if there is one.
    std::optional<Version> peek(Direction direction) const;
    /// `there` is what `peek` gave.
    void go(Direction direction, Version there);

private:
    /// How to get from one version to its neighbour. Only the text that differs is kept.
    struct HistoryStep {
        Replacement replacement;
        fs::path home;
        TableIds tableIds;
    };

    static HistoryStep stepBetween(const Version& from, const Version& to);
    Version versionAfter(const HistoryStep& step) const;

    Version current_;
    std::string savedText_;
    std::vector<HistoryStep> undoSteps_;  // the nearest is last
    std::vector<HistoryStep> redoSteps_;
    bool undoStepIsOpen_ = false;
};

}  // namespace mirrorlab
