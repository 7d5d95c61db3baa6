#include "optimise/pace.hpp"

#include <algorithm>
#include <array>

namespace mirrorlab {
namespace {

constexpr auto ladder = std::to_array<Quality>({
    {1, true, 1024, 1},
    {1, true, 128, 0.8},
    {1, false, 96, 0.35},
    {0.85, false, 64, 0.29},
    {0.75, false, 48, 0.24},
    {0.66, false, 40, 0.2},
    {0.57, false, 32, 0.165},
    {0.5, false, 20, 0.14},
    {0.43, false, 14, 0.12},
    {0.37, false, 9, 0.103},
    {0.31, false, 6, 0.088},
    {0.25, false, 4, 0.075},
    {0.2, false, 3, 0.062},
});

/// That level, or the first below it that should be quick enough.
std::size_t levelThatFits(std::size_t level, double milliseconds) {
    const double exact = milliseconds / ladder[level].cost;
    while (level + 1 < ladder.size() && exact * ladder[level].cost > Pace::budgetMs) ++level;
    return level;
}

}  // namespace

const Quality* Pace::quality() const { return level_ == 0 ? nullptr : &ladder[level_]; }

void Pace::goTo(std::size_t level) {
    if (cameUp_ && level > level_) patience_ *= 4;
    cameUp_ = level < level_;
    level_ = level;
    times_.clear();
    framesWithRoom_ = 0;
}

void Pace::tookExactly(double milliseconds) {
    if (!hasMoved_) level_ = levelThatFits(0, milliseconds);
}

void Pace::tookWhileMoving(double milliseconds) {
    hasMoved_ = true;
    times_.push_back(milliseconds);
    if (times_.size() > 5) times_.pop_front();
    if (times_.size() < 3) return;

    // One or two slow frames mean nothing: the driver may have had shaders to compile.
    if (const double least = *std::min_element(times_.end() - 3, times_.end());
        least > budgetMs && level_ + 1 < ladder.size())
        return goTo(levelThatFits(level_, least));
    if (times_.size() < 5) return;
    std::deque<double> sorted = times_;
    std::sort(sorted.begin(), sorted.end());
    const double median = sorted[2];
    if (median > budgetMs && level_ + 1 < ladder.size()) return goTo(level_ + 1);
    const bool hasRoom = level_ > 0 && median * ladder[level_ - 1].cost / ladder[level_].cost < 0.9 * budgetMs;
    framesWithRoom_ = hasRoom ? framesWithRoom_ + 1 : framesWithRoom_ / 2;
    if (framesWithRoom_ >= (median < budgetMs / 3 ? patience_ / 6 : patience_)) goTo(level_ - 1);
}

Frame hastened(Frame frame, const Quality& quality, std::optional<std::size_t> turn) {
    for (int* side : {&frame.viewport.width, &frame.viewport.height})
        *side = static_cast<int>(std::ceil(*side * quality.scale));
    frame.settings.antialiasing &= quality.antialiasing;
    frame.haste = {quality.mostViews, turn};
    return frame;
}

}  // namespace mirrorlab
