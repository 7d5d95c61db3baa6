#include "inspect/lesson.hpp"

#include <sstream>

#include "floor_source.hpp"

namespace mirrorlab {
namespace {

/// Without its indentation, its stage's number, and the test of the example's menu.
std::string bareCode(std::string line) {
    line.erase(line.rfind(';') + 1);
    line.erase(0, line.find_first_not_of(' '));
    return line.starts_with("if (") ? line.substr(line.find(") ") + 2) : line;
}

/// The lines that a stage adds to the function that starts with those words.
Listing linesAdded(std::size_t stage, std::string_view function) {
    const std::string_view whole = floorSource;
    std::istringstream source(std::string(whole.substr(whole.find(function))));
    Listing listing;
    std::string before;  // the last line that an earlier stage wrote, unless it has been shown
    for (std::string line; std::getline(source, line) && line != "}";) {
        const std::size_t comment = line.rfind("  // ");
        if (comment == std::string::npos || comment + 6 != line.size()) continue;
        const auto lineStage = static_cast<std::size_t>(line.back() - '1');
        if (lineStage < stage) before = bareCode(line);
        if (lineStage != stage) continue;
        if (!before.empty()) listing.push_back({before, false});
        before.clear();
        listing.push_back({bareCode(line), true});
    }
    return listing;
}

/// floor.cpp has only one mirror. This is the outline of `drawMirror` in mirrors.hpp.
Listing fiveSteps() {
    return {{"// 1. mark the mirror", false},
            {"glStencilFunc(GL_EQUAL, level, 0xFF);", true},
            {"glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);", true},
            {"// 2. reset the depth there", false},
            {"glStencilFunc(GL_EQUAL, level + 1, 0xFF);", true},
            {"// 3. reflect the scene, mirrors and all", false},
            {"// 4. blend the mirror over it", false},
            {"// 5. seal it", false},
            {"glStencilOp(GL_KEEP, GL_KEEP, GL_DECR);", true}};
}

}  // namespace

std::span<const LessonStage> lessonStages() {
    static const std::vector<LessonStage> stages{
        {"The objects alone",
         "An ordinary scene, lit and depth tested. There is no floor yet.",
         {"reflections=false", "mirror_surface=false", "blending=false", "stencil=false", "face_culling=false",
          "mirror_winding=false", "mirror_lights=false", "clip_plane=false", "bounces=1", "mask=off"}},
        {"Draw them twice",
         "A reflection is only a copy. Negating y flips it through the place where the floor will be.",
         {"reflections=true"}},
        {"Add the floor",
         "An opaque floor hides the copy, except wherever that sticks out past its edge.",
         {"mirror_surface=true"}},
        {"Blend the floor",
         "With an alpha of 1 - reflectivity, the floor lets the copy show through. Nothing yet stops it at the edge.",
         {"blending=true"}},
        {"Confine it with the stencil",
         "The floor goes into the stencil buffer first. The copy then passes only there.",
         {"stencil=true"}},
        {"Cull back faces",
         "Culling saves half the triangles. But a flip runs each the other way round, so the copy's solids lose their "
         "front faces instead, and turn inside out.",
         {"face_culling=true"}},
        {"Flip the winding",
         "Inside a mirror, clockwise is the front. The copy is solid again, but the light has not been flipped with "
         "it.",
         {"mirror_winding=true"}},
        {"Mirror the lights",
         "GL moves a light by the matrix of the moment. Placed again after the flip, it lights the copy just as it "
         "lights the original.",
         {"mirror_lights=true"}},
        {"Clip at the floor",
         "Whatever lies under the floor was flipped up above it. A clip plane on the floor has now removed that from "
         "the copy.",
         {"clip_plane=true"}},
        {"Mirrors in mirrors",
         "Any mirror is the same trick, and a reflection may see mirrors itself. So the stencil must count how many "
         "mirrors deep each pixel is: GL_INCR and GL_DECR take the place of GL_REPLACE. F3 shows these five steps.",
         {"bounces=4"}},
    };
    return stages;
}

Settings settingsAtStage(std::size_t stage, Settings settings) {
    for (const LessonStage& reached : lessonStages().first(stage + 1))
        for (const std::string_view assignment : reached.assignments) applyAssignment(settings, assignment);
    return settings;
}

Listing codeOfStage(std::size_t stage) {
    if (stage + 1 == lessonStages().size()) return fiveSteps();
    const Listing inMain = linesAdded(stage, "int main(");
    Listing inDrawScene = linesAdded(stage, "void drawScene(");
    if (inMain.empty()) return inDrawScene;

    Listing listing{{"// in main, before glutCreateWindow:", false}};
    listing.insert(listing.end(), inMain.begin(), inMain.end());
    listing.push_back({"// in drawScene:", false});
    listing.insert(listing.end(), inDrawScene.begin(), inDrawScene.end());
    return listing;
}

}  // namespace mirrorlab
