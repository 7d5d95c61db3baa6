#pragma once

#include <functional>

#include "inspect/listing.hpp"
#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// One stage of the technique: ordinary settings, laid over those of the stages before it.
struct LessonStage {
    std::string_view title, caption;
    std::vector<std::string_view> assignments;
};

std::span<const LessonStage> lessonStages();

/// The user's settings, with those that the lesson is about as that stage has them.
Settings settingsAtStage(std::size_t stage, Settings settings);

/// The mirror that plays the floor, or several that lie in one plane. It has no tiles if no mirror faces the camera.
struct LessonFloor {
    std::vector<ObjectId> tiles;  // the largest is last
};

/// The frame with the settings that it has. The captions speak of one floor with things on it, so until the last stage
/// the other mirrors are left out, and so are shadows, blur and ripple. Whatever lies wholly under the floor is left
/// out until the stage that brings the clip plane.
Frame frameAtStage(std::size_t stage, const Frame& frame, const LessonFloor& floor);

/// Draws a plan, and gives its picture back. The lesson uses small pictures to find out which stages can be seen.
/// Given an empty one, it takes the first floor that it finds, and trusts that they can.
using DrawPicture = std::function<Image(const FramePlan&)>;

/// Of the largest mirrors in sight, the one on which the stages change the picture most plainly.
LessonFloor chooseFloor(const Frame& frame, const DrawPicture& draw);

/// What a stage's caption needs added, to be true of one scene.
struct LessonRemark {
    std::string text;
    bool stageIsUnseen = false;  // so another scene should be offered
};

LessonRemark remarkOnStage(std::size_t stage, const Frame& frame, const LessonFloor& floor, const DrawPicture& draw);

/// The lines of examples/floor.cpp that the stage adds, each run of them after the line that it follows. The last
/// stage goes beyond that file, and gives the outline of the five steps.
Listing codeOfStage(std::size_t stage);

}  // namespace mirrorlab
