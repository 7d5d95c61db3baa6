// The editor's clock, keyframes, paths, clips and cameras.
#include "ui/motion_editing.hpp"

#include "inspect/guide_lines.hpp"
#include "tests/support/bench.hpp"

namespace mirrorlab {
namespace {

class MotionEditor : public Bench {
protected:
    void edit(const std::string& toml, ObjectId selected = 0) {
        openText(toml);
        bench.editor.isOpen = true;
        selectObject(bench, selected);
    }

    Point3 placeAt(double seconds, ObjectId id = 0) {
        bench.stopClockAt(seconds);
        return placeOf(id);
    }

    std::size_t pathPoints() const { return bench.objects()[0].motion.path->points().size(); }

    const std::string box = camera({0, 6, 10}, origin) + object("name = 'box'; shape = 'box'");
    const std::string walker = object("name = 'walker'; model = 'figure.glb'; clip = 'walk'; spin = [0, 90, 0]");
};

TEST_F(MotionEditor, KeyingAPoseAndDraggingAtAnotherTimeMakesAnAnimation) {
    edit(box);
    tap("Ctrl+k");
    bench.stopClockAt(2);
    dragHandle(0, {60, 0});
    const double reached = placeAt(1.999999).x;
    EXPECT_GT(reached, 1);
    EXPECT_NEAR(placeAt(0.5).x, reached / 4, 1e-4);
    tap("Ctrl+z", 2);
    EXPECT_EQ(text(), box);
}

TEST_F(MotionEditor, AKeyframeGoesInAtItsPlaceHoweverTheListIsWritten) {
    for (const char* list :
         {"keyframes = [{ time = 0, position = [0, 0, 0] }, { time = 4, position = [4, 0, 0] }]  # mine\n",
          "keyframes = [\r\n  { time = 0, position = [0, 0, 0] },  # mine\r\n  { time = 4, position = [4, 0, 0] }\r\n]",
          "[[object.keyframes]]\ntime = 0\nposition = [0, 0, 0]\n# mine\n[[object.keyframes]]\ntime = 4\nposition = "
          "[4, 0, 0]\n"}) {
        edit(box + list);
        bench.stopClockAt(1);
        dragHandle(1, {0, -40});
        EXPECT_EQ(bench.objects()[0].motion.keyframes->position.times, (std::vector<double>{0, 1, 4})) << text();
        EXPECT_GT(placeAt(1).y, 0.5);
        EXPECT_TRUE(holds(text(), "# mine"));
        tap("Ctrl+z");
        EXPECT_EQ(text(), box + list);
    }
}

TEST_F(MotionEditor, APathsPointsAreAddedDraggedAndDeleted) {
    edit(box);
    addPathPoint(bench);
    ASSERT_EQ(pathPoints(), 4U);
    const std::string withPath = text();

    const Vec2 grip = pathGrips(bench).at(2).pixel;
    drag(Drag::Turn, {30, 10}, grip);
    EXPECT_LT(length(pathGrips(bench).at(2).pixel - (grip + Vec2{30, 10})), 1.5);
    drag(Drag::Turn, {0, 20}, pathGrips(bench).at(4 + 1).pixel);
    EXPECT_EQ(pathPoints(), 5U);
    tap("Shift+Delete");
    EXPECT_EQ(pathPoints(), 4U);

    tap("Ctrl+z", 3);
    EXPECT_EQ(text(), withPath);
}

TEST_F(MotionEditor, APathKeepsTwoPoints) {
    edit(box + "path = [[-3, 0, 0], [3, 0, 0]]\n");
    drag(Drag::Turn, {}, pathGrips(bench).at(1).pixel);
    tap("Shift+Delete");
    EXPECT_EQ(pathPoints(), 2U);
    EXPECT_TRUE(holds(problems() + bench.status.message.text, "at least two"));
}

TEST_F(MotionEditor, AModelOpenedAloneOffersItsClipsAndHasNothingToSave) {
    start(inSource("models/figure.glb"));
    EXPECT_EQ(describeClip(bench.objects()[modelWithClips(bench)]), "walk (1 of 4)");
    tap("Shift+m");
    EXPECT_EQ(describeClip(bench.objects()[modelWithClips(bench)]), "carry (2 of 4)");
    EXPECT_FALSE(bench.session.hasUnsavedWork());
}

TEST_F(MotionEditor, OnlyAnObjectWithNoBodyIsCalledAGroup) {
    openText(walker + object("name = 'empty'"));
    const auto wordsOn = [&](ObjectId id) {
        selectObject(bench, id);
        return hudOf(bench, {}).status.paragraphs.back().text;
    };
    EXPECT_TRUE(holds(wordsOn(0), "Selected: walker, at"));
    EXPECT_TRUE(holds(wordsOn(1), "Selected: empty (a group)"));
}

TEST_F(MotionEditor, ADragTakesTheViewOverAndHomeGivesItBack) {
    openText("[camera]\nparent = 'walker'\nposition = [0, 1, -4]\nlook_at = [0, 1, 0]\n" + walker);
    bench.advanceClock(1);
    EXPECT_TRUE(isNear(bench.rig.camera().eye(), {-4, 1, 0}, 1e-6));
    drag(Drag::Turn, {30, 0});
    const Point3 takenOver = bench.rig.camera().eye();
    bench.advanceClock(1);
    EXPECT_TRUE(isNear(bench.rig.camera().eye(), takenOver));
    tap("Home");
    bench.advanceClock(0);
    EXPECT_TRUE(isNear(bench.rig.camera().eye(), bench.scene().camera.eye(), 1e-6));
    EXPECT_GT(length(bench.rig.camera().eye() - takenOver), 1);
}

TEST_F(MotionEditor, ACameraIsAddedBesideTheFirstAndCanBeLookedThrough) {
    edit(box, noObject);
    drag(Drag::Turn, {80, 0}, {20, 20});
    const Point3 added = bench.rig.camera().eye();
    addCamera(bench);
    ASSERT_EQ(bench.scene().cameras.size(), 2U) << text();
    bench.lookThrough(0);
    EXPECT_TRUE(isNear(bench.rig.camera().eye(), {0, 6, 10}, 1e-6));
    tap("Shift+c");
    EXPECT_TRUE(isNear(bench.rig.camera().eye(), added, 0.02));
}

TEST_F(MotionEditor, CamerasAndJointsFollowTheirObjectThroughEdits) {
    const std::string cameras =
        "[[camera]]\nposition = [0, 2, 6]\nlook_at = 'walker'\n[[camera]]\nparent = 'walker'\njoint = 'head'\n";
    edit(cameras + walker + object("name = 'hat'; parent = 'walker'; shape = 'cone'"), 1);
    putOnJoint(bench, 1, "head");
    EXPECT_GT(placeOf(1).y, 1.2);

    const Matrix onHead = bench.objects().objectToWorld(1);
    giveParent(bench, 1, noObject);
    EXPECT_FALSE(holds(text().substr(text().find("'hat'")), "joint"));
    EXPECT_TRUE(isNear(bench.objects().objectToWorld(1), onHead, 1e-2));

    selectObject(bench, 0);
    tap("Ctrl+d");
    EXPECT_EQ(bench.session.source().countAt(top() / "object"), 3U);
    selectObject(bench, 0);
    tap("Shift+Delete");
    EXPECT_EQ(bench.session.source().countAt(top() / "object"), 2U) << bench.status.message.text;
    EXPECT_EQ(bench.scene().cameras.size(), 1U);
}

TEST_F(MotionEditor, TheSwitchDrawsSkeletonsAndPaths) {
    for (const std::string& toml : {camera({0, 1, 3}, {0, 1, 0}) + walker, box + "path = [[-3, 0, 0], [3, 0, 0]]\n"}) {
        openText(toml);
        const Image plain = pictureOf(withGuides(bench.planFrame()));
        tap("Shift+k");
        EXPECT_GT(percentWrong(pictureOf(withGuides(bench.planFrame())), plain), 0.1) << toml;
    }
}

}  // namespace
}  // namespace mirrorlab
