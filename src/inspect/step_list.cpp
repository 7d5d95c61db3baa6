#include "inspect/step_list.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "inspect/step_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// A fold is known by the view in its mirror. That of the shadow maps has this number, which no view has.
constexpr ViewId shadowMapsFold = std::numeric_limits<ViewId>::max();

/// The folds that a step lies in, the outermost first.
std::vector<ViewId> foldsOf(const FramePlan& plan, const Step& step) {
    if (step.intoTile) return {shadowMapsFold};
    std::vector<ViewId> folds;
    // A mirror itself is drawn with the outer view's matrices, but those steps belong with its reflection.
    const ViewId innermost = step.reflection != 0 ? step.reflection : step.view;
    for (ViewId id = innermost; id != 0; id = plan.views[id].outer) folds.push_back(id);
    std::reverse(folds.begin(), folds.end());
    return folds;
}

std::string headingOfFold(const FramePlan& plan, ViewId fold) {
    if (fold == shadowMapsFold) return "shadow maps";
    const Reflector& mirror = plan.views[fold].reflector;
    std::string heading = printable(plan.frame.objects()[mirror.largest()].name, 40);
    if (mirror.members.size() > 1) heading += fmt::format(" and {} more", withCommas(mirror.members.size() - 1));
    return heading;
}

}  // namespace

StepList stepListOf(const FramePlan& plan) {
    StepList list;
    std::vector<ViewId> foldsBefore;    // of the step before
    std::vector<std::size_t> headings;  // the places of those folds in the list
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        const Step& step = plan.steps[index];
        std::vector<ViewId> folds = finishesStepBefore(step) ? foldsBefore : foldsOf(plan, step);

        // The folds that the two steps share go on. Each further fold of this step begins here.
        const auto firstNew = std::mismatch(folds.begin(), folds.end(), foldsBefore.begin(), foldsBefore.end()).first;
        headings.resize(static_cast<std::size_t>(firstNew - folds.begin()));
        for (std::size_t depth = headings.size(); depth < folds.size(); ++depth) {
            headings.push_back(list.size());
            list.push_back({.text = headingOfFold(plan, folds[depth]), .depth = depth, .firstStep = index});
        }

        list.push_back({.text = describe(plan, step), .depth = folds.size(), .firstStep = index});
        for (const std::size_t place : headings) {
            list[place].stepCount = index + 1 - list[place].firstStep;
            list[place].rowsInside = list.size() - 1 - place;
        }
        foldsBefore = std::move(folds);
    }
    return list;
}

Folds foldsAround(const StepList& list, std::size_t step) {
    Folds folds;
    for (std::size_t place = 0; place < list.size(); ++place)
        if (list[place].isFold() && list[place].holds(step)) folds.insert(place);
    return folds;
}

std::vector<std::size_t> rowsShown(const StepList& list, const Folds& open) {
    std::vector<std::size_t> shown;
    for (std::size_t place = 0; place < list.size(); ++place) {
        shown.push_back(place);
        if (!open.contains(place)) place += list[place].rowsInside;
    }
    return shown;
}

std::size_t firstMarkOrLastStep(const FramePlan& plan) {
    for (std::size_t index = 0; index < plan.steps.size(); ++index)
        if (plan.steps[index].kind == StepKind::Mark) return index;
    return plan.steps.size() - 1;
}

}  // namespace mirrorlab
