// The pictures in tests/reference are POV-Ray's.
#include "io/image/image_file.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

class Reference : public PictureTest {
protected:
    double wrongIn(const std::string& name, std::initializer_list<std::string_view> assignments = {}) {
        const LoadedScene loaded = load(inSource("tests/reference") / (name + ".toml"));
        const FramePlan plan =
            planOf(loaded.scene, loaded.scene.camera, with(loaded.settings, assignments), {640, 480});
        return percentWrong(pictureOf(plan), readImage(inSource("tests/reference") / (name + ".png")));
    }
};

std::vector<std::string> referenceNames() {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(inSource("tests/reference")))
        if (entry.path().extension() == ".toml") names.push_back(entry.path().stem().string());
    std::sort(names.begin(), names.end());
    return names;
}

class EachReference : public Reference, public testing::WithParamInterface<std::string> {};

TEST_P(EachReference, MatchesTheRayTracer) {
    for (const std::string_view visibility : {"visibility=clusters", "visibility=off"})
        EXPECT_LE(wrongIn(GetParam(), {visibility}), matchLimit) << visibility;
}

INSTANTIATE_TEST_SUITE_P(Scenes, EachReference, testing::ValuesIn(referenceNames()),
                         [](const auto& test) { return testName(test.param); });

TEST_F(Reference, EachSwitchBreaksAMatch) {
    for (const std::string_view off : {"stencil=false", "blending=false", "mirror_lights=false", "mirror_winding=false",
                                       "mirror_surface=false", "reflections=false", "bounces=0"})
        EXPECT_GT(wrongIn("floor", {off}), 4 * matchLimit) << off;
    EXPECT_GT(wrongIn("sunken", {"clip_plane=false"}), 4 * matchLimit);
    EXPECT_GT(wrongIn("corridor", {"bounces=1"}), 4 * matchLimit);
    EXPECT_GT(wrongIn("shadows", {"shadows=false"}), 4 * matchLimit);
}

TEST_F(Reference, FaceCullingChangesNoPicture) {
    for (const std::string name : {"floor", "tabletop", "hierarchy", "shadows"})
        EXPECT_LE(wrongIn(name, {"face_culling=false"}), matchLimit) << name;
}

}  // namespace
}  // namespace mirrorlab
