// A frame's steps as a list, folded by mirror.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// A step, or a fold: the heading over the steps of one mirror, or over those of the shadow maps.
struct StepRow {
    std::string text;
    std::size_t depth = 0;  // how many folds it lies in
    std::size_t firstStep = 0;
    std::size_t stepCount = 1;
    std::size_t rowsInside = 0;  // they come right after it

    bool isFold() const { return rowsInside > 0; }
    bool holds(std::size_t step) const { return step >= firstStep && step < firstStep + stepCount; }
};

using StepList = std::vector<StepRow>;
/// Some folds, by their places in the list.
using Folds = std::set<std::size_t>;

/// Every step in its order. A mirror's fold holds its five steps, and the folds of the mirrors that are seen in it.
StepList stepListOf(const FramePlan& plan);

/// Those that must be open for that step to show.
Folds foldsAround(const StepList& list, std::size_t step);

/// The places of the rows that no closed fold hides.
std::vector<std::size_t> rowsShown(const StepList& list, const Folds& open);

/// The index of the first mirror's mark. If the frame has none, that of its last step.
std::size_t firstMarkOrLastStep(const FramePlan& plan);

}  // namespace mirrorlab
