#include "edit/document.hpp"

namespace mirrorlab {

Document::HistoryStep Document::stepBetween(const Version& from, const Version& to) {
    return {difference(from.source.text(), to.source.text()), to.source.home(), to.tableIds};
}

Document::Version Document::versionAfter(const HistoryStep& step) const {
    return {SceneSource(replaced(source().text(), {step.replacement}), step.home), step.tableIds};
}

void Document::change(Version next) {
    if (next.source.text() == source().text()) return;

    // An open undo step is made anew, so that it leads from `next` all the way back to where it began.
    if (undoStepIsOpen_) {
        current_ = versionAfter(undoSteps_.back());
        undoSteps_.pop_back();
    }
    undoStepIsOpen_ = next.source.text() != source().text();  // a drag back to its start leaves nothing to undo
    if (undoStepIsOpen_) undoSteps_.push_back(stepBetween(next, current_));
    redoSteps_.clear();
    current_ = std::move(next);
}

void Document::move(SceneSource moved) {
    Version next{std::move(moved), current_.tableIds};
    if (!undoSteps_.empty()) undoSteps_.back() = stepBetween(next, versionAfter(undoSteps_.back()));
    if (!redoSteps_.empty()) redoSteps_.back() = stepBetween(next, versionAfter(redoSteps_.back()));
    current_ = std::move(next);
}

std::optional<Document::Version> Document::peek(Direction direction) const {
    const std::vector<HistoryStep>& steps = direction == Direction::Undo ? undoSteps_ : redoSteps_;
    if (steps.empty()) return std::nullopt;
    return versionAfter(steps.back());
}

void Document::go(Direction direction, Version there) {
    endUndoStep();
    if (direction == Direction::Undo) {
        undoSteps_.pop_back();
        redoSteps_.push_back(stepBetween(there, current_));
    } else {
        redoSteps_.pop_back();
        undoSteps_.push_back(stepBetween(there, current_));
    }
    current_ = std::move(there);
}

}  // namespace mirrorlab
