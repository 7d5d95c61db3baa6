#pragma once

#include "scene/settings.hpp"

namespace mirrorlab {

/// One stage of the technique. It is nothing but ordinary settings, laid over those of the stages before it.
struct LessonStage {
    std::string_view title, caption;
    std::vector<std::string> calls;
    std::vector<std::string_view> assignments;
};

std::span<const LessonStage> lessonStages();

/// The user's settings, with those that the lesson is about as that stage has them.
Settings settingsAtStage(std::size_t stage, Settings settings);

}  // namespace mirrorlab
