#include "cull/face_culling.hpp"
#include "cull/visibility.hpp"
#include "scene/shapes.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

using Culling = PictureTest;

std::string fieldOfBoxes(int side) {
    std::string toml = camera({0, 1, 3}, {0, 0, 6});
    for (int i = 0; i < side * side; ++i)
        toml += object(concat("shape = 'box'; position = [", i % side * 2, ", 0, ", -i / side * 2, ']'));
    return toml + object("shape = 'box'; position = [0, 0, 6]");
}

TEST(Walk, KeepsExactlyWhatBruteForceKeeps) {
    std::size_t kept = 0;
    for (unsigned seed = 0; seed < 20; ++seed) {
        LoadedScene loaded = sceneOf(randomScene(seed, 150));
        Hierarchy& objects = loaded.scene.objects;
        objects.setTime(seed);
        objects.refit();
        objects.setPose(seed + 1, {{1, -2, 1}, {10, 20, 30}, {4, 1, -3}, {}});
        objects.refit();
        for (const View& view : planOf(loaded, {"bounces=1"}).views) {
            std::set<ObjectId> expected, found;
            for (ObjectId id = 0; id < objects.size(); ++id) {
                PlaneMask planes = view.frustum.allPlanes();
                if (view.frustum.classify(objects[id].mesh->bounds * objects.meshToWorld(id), planes) != Overlap::Out)
                    expected.insert(id);
            }
            CullCounts statistics;
            for (const VisibleObject& visible : findVisible(objects.tree(), view.frustum, statistics))
                found.insert(visible.object);
            ASSERT_EQ(found, expected) << seed;
            kept += found.size();
        }
    }
    EXPECT_GT(kept, 1000U);
}

TEST(Walk, DropsALongListOfSiblingsInAFewTests) {
    const auto scene = sceneOf(fieldOfBoxes(60));
    const Statistics statistics = statisticsOf(planOf(scene));
    EXPECT_EQ(statistics.objectsRejected, 3600U);
    EXPECT_LT(statistics.objectsTested, 40U);
}

TEST(Walk, GroupsThePartsOfAModelByWhereTheyAre) {
    const auto scene =
        sceneOf(object("model = 'MODELS/mirror-ball.obj'; material = { reflectivity = 1, shading = 'flat' }"));
    const Hierarchy& tiles = scene.scene.objects;
    CullCounts counts;
    const Frustum cap{{Plane::through({0.97 * tiles.bounds().high.x, 0, 0}, {1, 0, 0})}};
    EXPECT_FALSE(findVisible(tiles.tree(), cap, counts).empty());
    EXPECT_LT(counts.objectsTested, tiles.size() / 5);
}

TEST(Walk, InIsInherited) {
    const auto scene = sceneOf(fieldOfBoxes(20));
    const FramePlan plan =
        planOf(scene.scene, lookAt({0, 500, 1}, origin), with(scene.settings, {"shadows=false"}), testViewport);
    EXPECT_EQ(statisticsOf(plan).objectsTested, 1U);
    EXPECT_LT(statisticsOf(plan).drawCalls, 10U);  // merged
}

TEST(Walk, RefitsOnlyAboveWhatMoved) {
    BoundsTree tree = sceneOf(fieldOfBoxes(60)).scene.objects.tree();
    tree.setOwnBounds(7, {{900, 0, 0}, {901, 1, 1}});
    EXPECT_LT(tree.refit(), 15U);
    EXPECT_EQ(tree[BoundsTree::root].whole.high.x, 901);
}

TEST(Polygons, KeepATriangleWhoseCornersAreOutsideDifferentPlanes) {
    const auto mesh = finishMesh(flatMesh(std::array<Point3, 3>{{{-9, 0, 0}, {9, 0, 0}, {9, 0, -9}}}));
    const Plane left = Plane::through({-1, 0, 0}, {1, 0, 0}), right = Plane::through({1, 0, 0}, {-1, 0, 0});
    CullCounts statistics;
    const auto keptBy = [&](const ObjectSpaceViewpoint& viewpoint) {
        return visiblePolygons(*mesh, mesh->levels[0], viewpoint, statistics).size();
    };
    EXPECT_EQ(keptBy({Source::at({0, 1, 0}), {{left, right}}}), 3U);
    EXPECT_EQ(keptBy({Source::at({0, 1, 0}), {{left.raised(20)}}}), 0U);
    EXPECT_EQ(keptBy({Source::at({0, -1, 0}), {}}), 0U);
    EXPECT_EQ(keptBy({Source::at({0, -1, 0}), {}, Faces::Back}), 3U);
}

TEST(Polygons, EachFinerVisibilitySendsLess) {
    const auto scene = sceneOf(randomScene(3, 60));
    std::size_t coarser = ~std::size_t{0};
    for (const std::string& visibility : findSetting("visibility").values) {
        const std::size_t triangles =
            statisticsOf(planOf(scene, {"visibility=" + visibility, "simplify=false"})).triangles;
        EXPECT_LT(triangles, coarser) << visibility;
        coarser = triangles;
    }
    EXPECT_LT(statisticsOf(planOf(scene)).triangles, statisticsOf(planOf(scene, {"simplify=false"})).triangles * 3 / 4);
    EXPECT_EQ(statisticsOf(planOf(scene, {"face_culling=false"})).backFacesRejected, 0U);
}

TEST_F(Culling, NeverChangesThePicture) {
    unsigned seed = 0;
    for (const std::string_view teaching :
         {"bounces=3", "bounces=2", "stencil=false", "blending=false", "face_culling=false", "clip_plane=false",
          "mirror_lights=false", "mirror_winding=false", "mirror_surface=false", "reflections=false"}) {
        LoadedScene scene = sceneOf(randomScene(++seed, 30));
        scene.settings.bounces = 2;
        scene.scene.setTime(1.7 * seed);
        const auto draw = [&](std::string_view visibility, std::string_view simplify) {
            return pictureOf(planOf(scene.scene, scene.scene.camera,
                                    with(scene.settings, {teaching, visibility, simplify}), {640, 480}));
        };
        const Image everything = draw("visibility=off", "simplify=false");
        for (const std::string_view visibility : {"visibility=objects", "visibility=clusters", "visibility=polygons"})
            EXPECT_TRUE(match(draw(visibility, "simplify=false"), everything)) << teaching << ' ' << visibility;
        EXPECT_TRUE(match(draw("visibility=clusters", "simplify=true"), everything)) << teaching << " simplified";
    }
}

TEST_F(Culling, AMergedObjectStillMoves) {
    LoadedScene scene =
        sceneOf(camera({0, 3, 9}, origin) + object("shape = 'box'") + object("shape = 'box'; position = [2, 0, 0]"));
    ASSERT_EQ(statisticsOf(planOf(scene)).drawCalls, 1U);
    const Image before = pictureOf(scene);
    scene.scene.setPose(0, {{1, 1, 1}, {}, {-2, 0, 0}, {}});
    scene.scene.refresh();
    EXPECT_TRUE(differ(pictureOf(scene), before));
    EXPECT_TRUE(match(pictureOf(scene), pictureOf(scene, {"visibility=off"})));
}

TEST_F(Culling, ProbesSkipOnlyReflectionsThatACrowdHides) {
    const auto scene = sceneOf(fieldOfBoxes(60) + object("shape = 'rectangle'; size = 300; position = [0, -0.5, 0]; "
                                                         "material = { reflectivity = 0.8 }"));
    const auto trianglesDrawn = [&](const FramePlan& plan) {
        const GlQuery query;
        glBeginQuery(GL_PRIMITIVES_GENERATED, query.name());
        execute(plan);
        glEndQuery(GL_PRIMITIVES_GENERATED);
        GLuint count = 0;
        glGetQueryObjectuiv(query.name(), GL_QUERY_RESULT, &count);
        return std::size_t{count};
    };
    for (const double height : {3, 25}) {
        const Camera camera = lookAt({60.7, height, 8}, {60, 0, -40});
        const FramePlan plan = planOf(scene.scene, camera, scene.settings, testViewport);
        ASSERT_EQ(stepsOfKind(plan, StepKind::Probe), 1);
        EXPECT_EQ(trianglesDrawn(plan) < statisticsOf(plan).triangles * 9 / 10, height == 3) << height;
        const Settings unculled = with(scene.settings, {"visibility=off"});
        EXPECT_TRUE(match(pictureOf(plan), pictureOf(planOf(scene.scene, camera, unculled, testViewport))));
    }
}

}  // namespace
}  // namespace mirrorlab
