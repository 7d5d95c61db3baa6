// Where the editor puts things.
#include "edit/placement.hpp"
#include "tests/support/bench.hpp"

namespace mirrorlab {
namespace {

class Placing : public Bench {
protected:
    Bounds selected() const { return closeBoundsOf(bench.objects(), bench.session.selectedObject()); }
    static std::string floorAndCamera() {
        return camera({3, 2.6, 7}, {0, 0.6, 0}) + object("shape = 'rectangle'; size = [9, 9]");
    }
};

TEST_F(Placing, NewThingsStandOnTheFloorInSightBesideASpinningModel) {
    openText(floorAndCamera() +
             object("shape = 'box'; size = [2.4, 0.6, 2.4]; position = [0, 0.3, 0]; spin = [0, 45, 0]"));
    bench.shareWindow({1024, 768}, 322);
    bench.session.setTime(1);
    for (int i = 0; i < 5; ++i) {
        addShape(bench, "sphere");
        EXPECT_NEAR(selected().low.y, 0, 1e-6) << i;
    }
}

TEST_F(Placing, NewThingsKeepClearOfEachOtherAndStayInThePicture) {
    openText(floorAndCamera());
    bench.shareWindow({1024, 768}, 322);
    for (ObjectId id = 1; id <= 5; ++id) {
        addShape(bench, "sphere");
        for (ObjectId other = 1; other < id; ++other) EXPECT_GT(distance(placeOf(id), placeOf(other)), 1);
        EXPECT_NEAR(bench.lens().pixelOf(placeOf(id)).value().x, 351, 300);
    }
}

TEST_F(Placing, DroppingFindsTheSurfaceBelowWhateverTheParent) {
    openText(floorAndCamera() + object("shape = 'box'; position = [3, 0.5, 0]") +
             object("name = 'tilted'; rotation = [20, 0, 40]; scale = 2") +
             object("shape = 'box'; position = [3, 4, 0]; rotation = [0, 0, 45]") +
             object("shape = 'box'; parent = 'tilted'; scale = 0.4") + object("shape = 'disc'; position = [-3, 2, 0]") +
             object("shape = 'box'; position = [30, 2, 0]"));
    for (const auto& [id, height] : {std::pair(3U, 1.0), {4U, 0.0}, {5U, 0.0012}, {6U, 1.5}}) {
        selectObject(bench, id);
        const Point3 before = placeOf(id);
        tap("End");
        EXPECT_NEAR(selected().low.y, height, 0.001) << id;
        EXPECT_NEAR(placeOf(id).x, before.x, 0.002);
    }
}

TEST_F(Placing, FramingTheSelectionFillsThePictureFromTheSameSide) {
    openText(floorAndCamera() + object("shape = 'box'; scale = 0.1; position = [40, 2, 0]"));
    const Vec3 forward = bench.rig.camera().forward();
    selectObject(bench, 1);
    tap("Ctrl+f");
    EXPECT_TRUE(isNear(bench.rig.camera().target(), {40, 2, 0}, 1e-6));
    EXPECT_NEAR(dot(bench.rig.camera().forward(), forward), 1, 1e-9);
    EXPECT_NEAR(0.1 / bench.lens().pixelSizeAt({40, 2, 0}), 100, 30);
}

TEST_F(Placing, GroupingMovesNothingAndTheGroupThenMovesAll) {
    openText(arm());
    const Point3 hand = placeOf(1);
    selectObject(bench, 1);
    tap("Shift+Ctrl+g");
    ASSERT_EQ(bench.session.selectedObject(), 3U);
    EXPECT_TRUE(bench.objects()[1].parent == 3 && bench.objects()[3].parent == 0 && isNear(placeOf(1), hand));
    EXPECT_FALSE(canBeParentOf(bench.objects(), 1, 3));
    giveParent(bench, 2, 3);
    selectObject(bench, 3);
    tap("PageUp");
    EXPECT_TRUE(isNear(placeOf(2), {0, -1.8, 0}, 1e-3));
}

TEST_F(Placing, InTheRoomANewMirrorHangsOnTheWallInAFrameThatFollowsItsSize) {
    openText(arm());
    tap("Shift+Ctrl+n");
    EXPECT_EQ(problems(), "");
    addWallMirror(bench);
    const ObjectId id = bench.session.selectedObject();
    EXPECT_NEAR(placeOf(id).z, -3, 0.03);
    EXPECT_GT(selected().low.y, 0.2);
    EXPECT_LT(selected().high.y, 3.4);

    bench.session.edit([&](SceneSource& source) {
        source.set(top() / "object" / id / "size", "[6, 2]");
        source.set(top() / "object" / id / "frame", "0.25");
    });
    EXPECT_NEAR(selected().size().x, 6.5, 1e-4);
    EXPECT_NEAR(selected().size().y, 2.5, 1e-4);
}

TEST_F(Placing, AFrameGoesRoundADiscInItsColourAndWarnsElsewhere) {
    openText("ambient = [1, 1, 1]\n" + camera({0, 6, 0}, origin) + "[[light]]\ncolor = [0, 0, 0]\n" +
             object("shape = 'disc'; radius = 1; frame = 0.5; frame_color = [0, 1, 0]; material.color = [1, 0, 0]") +
             object("shape = 'box'; frame = 1; position = [0, 99, 0]"));
    const Image picture = screen();
    EXPECT_TRUE(isColor(pixelAt(picture, bench.scene().camera, {0.6, 0, 0.6}), {1, 0, 0}));
    EXPECT_TRUE(isColor(pixelAt(picture, bench.scene().camera, {0.9, 0, 0.9}), {0, 1, 0}));
    EXPECT_TRUE(isColor(pixelAt(picture, bench.scene().camera, {1.3, 0, 1.3}), bench.scene().background));
    EXPECT_TRUE(holds(problems(), "'frame' does nothing"));
}

TEST_F(Placing, AnObjectKeepsItsShapeUnderAnyNewParent) {
    Dice dice(11);
    const auto anyPose = [&] {
        return concat("; scale = ", toToml(dice.scale()), "; rotation = ", toToml(dice.vector(180)),
                      "; position = ", toToml(dice.vector(3)));
    };
    for (int round = 0; round < 20; ++round) {
        openText(object("name = 'a'" + anyPose()) + object("name = 'b'; parent = 'a'" + anyPose()) +
                 object("shape = 'box'" + anyPose()));
        const Matrix before = bench.objects().objectToWorld(2);
        for (const ObjectId parent : {ObjectId{0}, ObjectId{1}, noObject}) {
            giveParent(bench, 2, parent);
            ASSERT_TRUE(isNear(bench.objects().objectToWorld(2), before, 0.01)) << text();
        }
    }
}

TEST_F(Placing, OnlyAnUnevenScaleThatWouldShearItGivesAnObjectAHolder) {
    for (const auto& [keys, objectCount] :
         {std::pair("rotation = [0, 90, 0]", 2U), {"rotation = [0, 30, 0]", 3U}, {"spin = [0, 30, 0]", 3U}}) {
        openText(object("scale = [3, 1, 1]") + object(concat("shape = 'box'; ", keys)));
        giveParent(bench, 1, 0);
        EXPECT_EQ(bench.objects().size(), objectCount) << keys;
        EXPECT_EQ(bench.objects().family(0).size(), objectCount) << keys;
    }
}

}  // namespace
}  // namespace mirrorlab
