#pragma once

#include <utility>

#include "scene/image.hpp"

namespace mirrorlab {

/// Finds which parts of a picture move, by comparing one frame with the next. A part that has moved stays marked.
class MovingParts {
public:
    explicit MovingParts(Image first);

    /// The frame, transparent wherever nothing has moved so far. It need not have the size of the one before.
    const Image& cutOut(Image frame);
    /// The rows from the top that hold all that moves, and up to where; equal if nothing does.
    std::pair<int, int> rows() const { return rows_; }

private:
    Image last_;
    std::pair<int, int> rows_;
};

}  // namespace mirrorlab
