// What a nearer mirror or wall covers is left out, and no pixel changes for it.
#include "math/polygon.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

using Occlusion = PictureTest;

/// The rectangle to which the camera's view keeps the first step of that kind that starts with that object.
Rect scissorOf(const FramePlan& plan, StepKind kind, ObjectId object = noObject) {
    for (const Step& step : plan.steps)
        if (step.kind == kind && step.view == 0 && step.draws().front().object == object)
            return step.state.scissor.value_or(Rect{0, 0, testViewport.width, testViewport.height});
    return {};
}

bool covers(const Mesh& mesh, Point3 point) {
    for (std::size_t i = 0; i < 3 * mesh.triangleCount(); i += 3) {
        const auto [a, b, c] = mesh.triangleAt(i);
        const auto area = [](Point3 p, Point3 q, Point3 r) { return length(areaVector(std::array{p, q, r})); };
        if (area(point, a, b) + area(point, b, c) + area(point, c, a) < area(a, b, c) + 1e-5) return true;
    }
    return false;
}

TEST(ConvexCore, LiesInsideTheMeshAndFillsMuchOfIt) {
    for (const auto& [shape, leastShare] :
         {std::pair("shape = 'disc'", 0.7),
          {"model = 'MODELS/pond.obj'", 0.5},
          {"shape = 'polygon'; points = [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]]", 0.25},
          {"shape = 'polygon'; points = [[0, 0], [3, 0], [3, 3], [2, 3], [2, 1], [1, 1], [1, 3], [0, 3]]", 0.1}}) {
        const Scene scene = sceneOf(object(shape)).scene;
        const Mesh& mesh = *scene.objects[0].mesh;
        const std::vector<Point3>& core = mesh.flat->core;
        EXPECT_GT(length(areaVector(core)), leastShare * mesh.bounds.size().x * mesh.bounds.size().z) << shape;
        for (const Point3 from : core)
            for (const Point3 to : core)
                for (int tenths = 0; tenths < 10; ++tenths)
                    ASSERT_TRUE(covers(mesh, lerp(from, to, tenths / 10.0))) << shape;
    }
}

TEST_F(Occlusion, TheGroundUnderAPondAndTheSkyBehindItAreTrimmed) {
    const auto scene =
        sceneOf("sky = { zenith = [0, 0, 1] }\n" + camera({0, 1.5, 4}, origin) + object("shape = 'disc'; radius = 40") +
                object("shape = 'disc'; radius = 5; material.reflectivity = 0.7") +
                object("shape = 'box'; position = [0, 0.5, -7]; material.color = [1, 0, 0]"));
    const FramePlan trimmed = planOf(scene, {"shadows=false"});
    const FramePlan whole = planOf(scene, {"shadows=false", "shortcuts=false"});
    EXPECT_LT(scissorOf(trimmed, StepKind::Sky).height, testViewport.height / 4);
    const Rect reset = scissorOf(trimmed, StepKind::Reset, 1);
    const Rect ground = scissorOf(trimmed, StepKind::Opaque, 0);
    EXPECT_FALSE(reset.empty() || ground.empty());
    EXPECT_LT(reset.height, testViewport.height / 4);
    EXPECT_LT(ground.height, testViewport.height / 3);
    EXPECT_EQ(scissorOf(whole, StepKind::Sky).height, testViewport.height);
    EXPECT_TRUE(pictureOf(trimmed).pixels == pictureOf(whole).pixels);
}

TEST_F(Occlusion, AMirrorBehindTwoWallsGetsAViewOnlyOfTheGapBetweenThem) {
    const auto behindWalls = [](double gap) {
        return sceneOf(camera({0, 0, 5}, origin) +
                       object("shape = 'rectangle'; size = 3; rotation = [90, 0, 0]; material.reflectivity = 0.9") +
                       object(concat("shape = 'rectangle'; size = 3; rotation = [90, 0, 0]; position = [",
                                     -1.5 - gap / 2, ", 0, 1]; repeat = [2, 1, 1]; spacing = ", 3 + gap)) +
                       object("shape = 'box'; position = [0, 0, 7]; material.color = [1, 0, 0]"));
    };
    EXPECT_EQ(planOf(behindWalls(-0.1)).views.size(), 1U);

    const auto ajar = behindWalls(0.3);
    const FramePlan plan = planOf(ajar, {"bounces=1"});
    ASSERT_EQ(plan.views.size(), 2U);
    EXPECT_LT(plan.views[1].scissor.value_or(Rect{}).width, 30);
    EXPECT_TRUE(match(pictureOf(plan), pictureOf(ajar, {"bounces=1", "visibility=off"})));
}

TEST_F(Occlusion, TheShippedScenesLookTheSameWithoutShortcuts) {
    for (const char* name : {"pavilion", "pond", "dressing-room", "table"}) {
        const LoadedScene loaded = load(inSource(concat("models/", name, ".toml")));
        for (const std::string_view shadows : {"shadows=false", "shadows=true"})
            EXPECT_TRUE(match(pictureOf(loaded, {shadows}), pictureOf(loaded, {shadows, "shortcuts=false"})))
                << name << ", " << shadows;
    }
}

}  // namespace
}  // namespace mirrorlab
