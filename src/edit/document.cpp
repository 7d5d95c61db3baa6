#include "edit/document.hpp"

namespace mirrorlab {

void Document::change(SceneSource next) {
    if (next.text() == source_.text()) return;
    std::string before = source_.text();
    if (groupHasChanged_) {
        before = replaced(before, {past_.back()});
        past_.pop_back();
    }
    const bool differs = next.text() != before;
    if (differs) past_.push_back(difference(next.text(), before));
    groupHasChanged_ = isInUndoGroup_ && differs;
    future_.clear();
    source_ = std::move(next);
}

std::optional<SceneSource> Document::peek(Direction direction) const {
    const std::vector<Replacement>& steps = direction == Direction::Undo ? past_ : future_;
    if (steps.empty()) return std::nullopt;
    return SceneSource(replaced(source_.text(), {steps.back()}), source_.home());
}

void Document::go(Direction direction, SceneSource there) {
    endUndoGroup();
    (direction == Direction::Undo ? past_ : future_).pop_back();
    (direction == Direction::Undo ? future_ : past_).push_back(difference(there.text(), source_.text()));
    source_ = std::move(there);
}

}  // namespace mirrorlab
