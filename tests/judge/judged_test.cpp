#include "tests/judge/judged_test.hpp"

#include <regex>

#include "io/image/image_file.hpp"
#include "tests/judge/ray_tracer.hpp"

namespace mirrorlab::judge {
namespace {

/// The size of POV-Ray's references, for which the limit of a match is meant.
constexpr Viewport judgedViewport{640, 480};

/// The drawn picture, dimmed, with its wrong pixels in red.
Image withWrongPixelsMarked(const Image& drawn, const Image& right) {
    Image marked = drawn;
    for (int y = 0; y < drawn.height; ++y)
        for (int x = 0; x < drawn.width; ++x) {
            const bool isRight = hasLikeNeighbour(drawn, right, x, y) && hasLikeNeighbour(right, drawn, x, y);
            marked.at(x, y) = toPixel(isRight ? toColor(drawn.at(x, y)) * 0.5F : Color{1, 0, 0});
        }
    return marked;
}

void leaveEvidence(const fs::path& folder, const std::string& toml, const Image& drawn, const Image& right) {
    fs::create_directories(folder);
    // The program finds a shipped file by its name alone.
    writeFile(folder / "scene.toml", std::regex_replace(toml, std::regex("MODELS/"), ""));
    writeFile(folder / "drawn.png", encodePng(drawn));
    writeFile(folder / "traced.png", encodePng(right));
    writeFile(folder / "wrong.png", encodePng(withWrongPixelsMarked(drawn, right)));
}

}  // namespace

testing::AssertionResult JudgedTest::isDrawnRight(const std::string& toml, const std::string& name, double limit) {
    LoadedScene loaded = sceneOf(toml);
    loaded.scene.setTime(seconds);
    const RightPicture traced = trace(loaded.scene, loaded.settings, judgedViewport.width, judgedViewport.height);
    const fs::path folder = fs::temp_directory_path() / "mirrorlab-judge" / name;

    std::string faults;
    for (const std::string_view speedUp : {"", "shortcuts=false", "simplify=false", "visibility=off"}) {
        const Settings settings = speedUp.empty() ? loaded.settings : with(loaded.settings, {speedUp});
        const Image drawn = pictureOf(planOf(loaded.scene, loaded.scene.camera, settings, judgedViewport));
        const Image right = traced.nearestTo(drawn);
        const double wrong = percentWrong(drawn, right);
        if (wrong <= limit) continue;
        if (faults.empty()) leaveEvidence(folder, toml, drawn, right);
        faults += concat(wrong, "% wrong with ", speedUp.empty() ? "its own settings" : speedUp, "; ");
    }
    if (faults.empty()) return testing::AssertionSuccess();
    return testing::AssertionFailure() << name << ": " << faults << "the first of these is in " << toText(folder);
}

}  // namespace mirrorlab::judge
