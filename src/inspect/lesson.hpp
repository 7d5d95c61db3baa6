#pragma once

#include "inspect/listing.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// One stage of the technique: ordinary settings, laid over those of the stages before it.
struct LessonStage {
    std::string_view title, caption;
    std::vector<std::string_view> assignments;
};

std::span<const LessonStage> lessonStages();

/// The user's settings, with those that the lesson is about as that stage has them.
Settings settingsAtStage(std::size_t stage, Settings settings);

struct LessonFrame {
    Frame frame;
    std::string remark;  // what the caption needs added to be true of this scene
};

/// The captions speak of one floor, with things on it. So one mirror plays that part, and the others are left out
/// until the last stage, as are shadows. So is whatever lies wholly behind it, until the stage that brings the clip
/// plane.
LessonFrame frameAtStage(std::size_t stage, const Frame& frame);

/// The lines of examples/floor.cpp that the stage adds, each run of them after the line that it follows.
Listing codeOfStage(std::size_t stage);

}  // namespace mirrorlab
