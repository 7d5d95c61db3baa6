#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "ui/tools/stepper.hpp"

namespace mirrorlab {

/// Beside the picture: the list of the frame's steps, why the present one is there, and its GL calls.
class StepperPanel {
public:
    /// 0 while there is no panel.
    static int width(const Workbench& bench, int fontSize);

    /// A click on a step moves the stepper there.
    void show(const StepperText& text, Workbench& bench);

private:
    void showList(const std::shared_ptr<const StepList>& list, Stepper& stepper);
    void openFoldsAround(std::size_t step);
    void scrollTo(std::size_t step) const;
    /// Returns whether it was clicked.
    bool showRow(std::size_t place, std::size_t step) const;

    std::shared_ptr<const StepList> list_;
    Folds open_;
    std::vector<std::size_t> shown_;
    std::optional<std::size_t> followed_;  // the step that the list was last unfolded for
    bool scrollIsDue_ = false;
};

}  // namespace mirrorlab
