// Dragging things in the picture, without the window.
#include "tests/support/bench.hpp"

namespace mirrorlab {
namespace {

using Gizmos = Bench;

TEST_F(Gizmos, ADragMovesTheSelectionUnderThePointerAndIsOneUndo) {
    const std::string original = camera({0, 6, 8}, origin) + object("shape = 'sphere'; position = [0, 0.0, 0]  # here");
    openText(original);
    tap("F6");
    tap("Tab");
    const Matrix view = bench.rig.camera().worldToView;
    drag(Drag::Turn, {50, 20});
    EXPECT_LT(length(bench.lens().pixelOf(placeOf(0)).value() - Vec2{210, 140}), 0.1);
    EXPECT_EQ(bench.rig.camera().worldToView, view);
    EXPECT_TRUE(holds(text(), ", 0.0, ") && holds(text(), "]  # here"));
    tap("Ctrl+z");
    EXPECT_EQ(text(), original);
    tap("F6");
    drag(Drag::Turn, {50, 20});
    EXPECT_EQ(text(), original);
}

TEST_F(Gizmos, HandlesMoveTurnAndScaleInSnappedSteps) {
    openText(camera({3, 4, 10}, origin) + object("shape = 'box'"));
    for (const char* key : {"F6", "Tab", "Ctrl+g"}) tap(key);
    dragHandle(1, {5, -23});
    EXPECT_TRUE(holds(text(), "position = [0, 1, 0]"));
    tap("Ctrl+t");
    dragHandle(2, {-22, -22});
    EXPECT_TRUE(holds(text(), "rotation = [0, 0, 30]"));
    tap("Ctrl+t");
    dragHandle(Handle::middle, {42, -42});
    EXPECT_TRUE(holds(text(), "scale = 2"));
}

TEST_F(Gizmos, ALightCanBePickedAndMoved) {
    openText(arm() + "[[light]]\nposition = [0, 2, 0]\n");
    tap("F6");
    drag(Drag::Turn, {}, bench.lens().pixelOf({0, 2, 0}).value());
    ASSERT_EQ(bench.session.selectedLight(), 0U);
    dragHandle(0, {29, 0});
    EXPECT_TRUE(isNear(bench.scene().lights[0].source.point(), {1, 2, 0}, 0.01));
    tap("Ctrl+z");
    EXPECT_FALSE(bench.session.hasUnsavedWork());
}

/// A session on three boxes, whose reader notes where the first box is shown while it works.
class Dragging : public testing::Test {
protected:
    Dragging() {
        const auto read = [this](const SceneSource& source) {
            shownWhileReading.push_back(firstBox());
            return sceneOf(source.text()).scene;
        };
        session.open(SceneSource(threeUnnamedBoxes(), "scene.toml"), sceneOf(threeUnnamedBoxes()).scene, read);
    }

    Point3 firstBox() const { return session.objects().objectToWorld(0).position(); }

    void dragTo(Vec3 position) {
        Pose pose;
        pose.position = position;
        session.dragPose(0, pose, 0.01);
    }

    std::string refusal;
    std::vector<Point3> shownWhileReading;
    EditSession session{[this](const std::string& cause) { refusal = cause; }};
};

TEST_F(Dragging, AnObjectStaysWhereItWasDroppedWhileTheSceneIsRead) {
    dragTo({1, 0, 0});
    dragTo({2, 0, 0});
    session.commitDrag();
    ASSERT_EQ(shownWhileReading.size(), 1U);
    EXPECT_TRUE(isNear(shownWhileReading[0], {2, 0, 0}));
    EXPECT_TRUE(isNear(firstBox(), {2, 0, 0}));
}

TEST_F(Dragging, ARefusedDragLeavesTheObjectWhereTheTextHasIt) {
    dragTo({1e30, 0, 0});
    session.commitDrag();
    EXPECT_NE(refusal, "");
    EXPECT_TRUE(isNear(firstBox(), origin));
    EXPECT_FALSE(session.hasUnsavedWork());
}

TEST_F(Dragging, SavingInTheMiddleOfADragTakesIt) {
    dragTo({2, 0, 0});
    EXPECT_TRUE(session.hasUnsavedWork());
    EXPECT_TRUE(holds(session.sourceToSave().text(), "position = [2, 0, 0]"));
}

}  // namespace
}  // namespace mirrorlab
