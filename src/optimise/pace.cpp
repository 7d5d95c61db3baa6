#include "optimise/pace.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace mirrorlab {
namespace {

std::size_t lastLevelAtFullSize() {
    std::size_t level = 0;
    while (qualities()[level + 1].scale == 1) ++level;
    return level;
}

}  // namespace

std::span<const Quality> qualities() {
    constexpr std::size_t all = std::numeric_limits<std::size_t>::max();
    // In milliseconds. With the text and the swap, they make about 30, 20 and 17 frames a second. A blurred picture is
    // worse than a slower one, so the picture shrinks only below the last.
    constexpr double smooth = 25;
    constexpr double tolerable = 42;
    constexpr double slow = 52;
    // clang-format off
    static constexpr auto ladder = std::to_array<Quality>({
        // antialiasing, finishes, deep views, fine detail, scale, cost, limit
        {true,  true,  all, true,  1,    1,    smooth},
        {false, true,  all, true,  1,    0.42, smooth},
        {false, false, all, true,  1,    0.32, smooth},
        {false, false, 48,  true,  1,    0.29, smooth},
        {false, false, 12,  true,  1,    0.27, tolerable},
        {false, false, 0,   false, 1,    0.21, slow},
        {false, false, 0,   false, 0.75, 0.14, tolerable},
        {false, false, 0,   false, 0.6,  0.11, tolerable},
        {false, false, 0,   false, 0.5,  0.09, infinity},
    });
    // clang-format on
    return ladder;
}

Frame inQuality(Frame frame, const Quality& quality, const std::set<ObjectId>& objectsWithCubeMaps) {
    if (!quality.antialiasing) frame.settings.antialiasing = false;
    if (!quality.finishes) {
        frame.budget.blurAndRipple = false;
        frame.budget.keptCubeMaps = objectsWithCubeMaps;
    }
    frame.budget.deepViews = quality.deepViews;
    if (!quality.fineDetail) frame.budget.giveUpFineDetail();
    frame.viewport.width = static_cast<int>(std::ceil(frame.viewport.width * quality.scale));
    frame.viewport.height = static_cast<int>(std::ceil(frame.viewport.height * quality.scale));
    return frame;
}

std::optional<Frame> draftOf(Frame frame) {
    if (!frame.scene->hasCurvedMirrors() && !frame.scene->hasRipples()) return std::nullopt;
    frame.settings.antialiasing = false;
    frame.settings.shadows = false;
    frame.settings.reflections = false;
    if (frame.settings.shading == ShadingMode::Material) frame.settings.shading = ShadingMode::Gouraud;
    return frame;
}

void Pace::record(double milliseconds) {
    times_.push_back(milliseconds);
    if (times_.size() > 5) times_.pop_front();

    // Everyone notices a blurred picture. So a busy moment of the computer must not be enough to cause one.
    constexpr double longSpellMs = 2000;
    const bool isSlow = milliseconds > quality().limitMs;
    slowSpellMs_ = std::max(0.0, slowSpellMs_ + (isSlow ? milliseconds : -2 * milliseconds));
    const bool keepsPixels = level_ == lastLevelAtFullSize() && slowSpellMs_ < longSpellMs;

    // One or two slow frames mean nothing. Even a fast card needs time to compile shaders and to load textures.
    if (times_.size() < 3) return;
    const double quickestOfLastThree = *std::min_element(times_.end() - 3, times_.end());
    if (quickestOfLastThree > quality().limitMs) {
        if (keepsPixels) return;
        // The costs are only guesses, so pixels are given up only after all else has been tried.
        const std::size_t guess = std::min(levelThatFits(quickestOfLastThree, 1), lastLevelAtFullSize());
        goTo(std::max(level_ + 1, guess));
        return;
    }

    if (times_.size() < 5) return;
    std::deque<double> sorted = times_;
    std::sort(sorted.begin(), sorted.end());
    const double median = sorted[2];
    if (median > quality().limitMs) {
        if (keepsPixels) return;
        goTo(level_ + 1);
        return;
    }

    const std::size_t better = levelThatFits(median, 0.9);
    framesWithRoom_ = better < level_ ? framesWithRoom_ + 1 : framesWithRoom_ / 2;
    const bool hasPlentyOfRoom = levelThatFits(median, 0.3) < level_;
    if (better < level_ && framesWithRoom_ >= (hasPlentyOfRoom ? patience_ / 6 : patience_)) goTo(better);
}

std::size_t Pace::levelThatFits(double milliseconds, double share) const {
    const double exactMs = milliseconds / quality().cost;
    std::size_t level = 0;
    while (exactMs * qualities()[level].cost > share * qualities()[level].limitMs) ++level;
    return level;
}

void Pace::goTo(std::size_t level) {
    const std::optional<std::size_t> cameUpFrom = std::exchange(cameUpFrom_, std::nullopt);
    if (level < level_) {
        cameUpFrom_ = level_;
    } else if (cameUpFrom) {  // the step up has failed, so it goes back and waits longer next time
        level = *cameUpFrom;
        patience_ *= 4;
    }
    level_ = level;
    times_.clear();
    framesWithRoom_ = 0;
    slowSpellMs_ = 0;
}

}  // namespace mirrorlab
