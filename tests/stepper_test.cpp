// The stepper: where it opens, its list, its words and its depth view.
#include "app/step_picture.hpp"
#include "inspect/step_list.hpp"
#include "inspect/step_text.hpp"
#include "tests/support/bench.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {
namespace {

class Stepping : public Bench {
protected:
    void openBallOnFloor() {
        openText(
            camera({0, 2, 4}, origin) +
            object("name = 'floor'; shape = 'rectangle'; size = 4; material = { unlit = true, reflectivity = 0.5 }") +
            object("name = 'ball'; shape = 'sphere'; position = [0, 0.5, 0]"));
    }

    Hud hudNow() {
        drawWithTool();
        return hudOf(bench, {});
    }

    bool showsCall(std::string_view call) {
        return countIf(hudNow().stepper.calls, [&](const CodeLine& line) { return line.text == call; }) > 0;
    }
};

TEST_F(Stepping, OpensOnTheFirstMarkAndCountsKeysFromThere) {
    openBallOnFloor();
    tap("F3");
    const Card card = hudNow().stepper.step;
    EXPECT_EQ(card.paragraphs.at(0).text, "Step 3 of 7: mark floor, level 0 to 1");
    EXPECT_TRUE(holds(card.paragraphs.at(1).text, "[mark]  reset"));
    EXPECT_TRUE(holds(card.paragraphs.at(2).text, "goes up by one"));
    for (const std::string key : {"F3", "F3", "Period"}) tap(key);
    bench.planFrame();
    EXPECT_EQ(bench.toolIf<Stepper>()->stepsDone, 4U);
    tap("<");
    EXPECT_TRUE(holds(hudNow().stepper.step.paragraphs.at(0).text, "Step 1 of 7"));
}

TEST_F(Stepping, ItsPanelCutsNothingOffThePicture) {
    openBallOnFloor();
    const auto widthSeen = [&] { return bench.viewport.width / bench.frame().focalLength(); };
    const double before = widthSeen();
    tap("F3");
    bench.shareWindow(bench.window(), 100);
    EXPECT_NEAR(widthSeen(), before, 1e-9);
    EXPECT_EQ(bench.lens().camera.fov.value, bench.frame().camera.fov.value);
}

TEST_F(Stepping, ShowsTheCallsThatChangedAndTheRestOnAKey) {
    openBallOnFloor();
    tap("F3");
    EXPECT_TRUE(showsCall("glStencilOp(GL_KEEP, GL_KEEP, GL_INCR)"));
    EXPECT_FALSE(showsCall("glEnable(GL_DEPTH_TEST)"));
    EXPECT_TRUE(hudNow().code.empty());
    tap("Period", 2);
    EXPECT_TRUE(showsCall("glClipPlane(GL_CLIP_PLANE0, {0, 1, 0, 0})"));
    EXPECT_FALSE(showsCall("glLoadMatrixd(worldToView)"));
    tap("Period");
    EXPECT_TRUE(showsCall("glLoadMatrixd(worldToView)"));  // which undoes the flip
    EXPECT_FALSE(showsCall("glMatrixMode(GL_MODELVIEW)"));
    tap("Shift+F4");
    EXPECT_TRUE(showsCall("glMatrixMode(GL_MODELVIEW)"));
}

TEST_F(Stepping, TheListHoldsEachStepOnceAndEachMirrorFromItsMarkToItsSeal) {
    const auto scene = load(inSource("models/corridor.toml"));
    const FramePlan plan = planOf(scene, {"shortcuts=false"});
    const StepList list = stepListOf(plan);
    std::size_t steps = 0;
    std::size_t mirrors = 0;
    for (const StepRow& row : list) {
        ASSERT_EQ(row.firstStep, steps);
        const Step& first = plan.steps.at(steps);
        if (!row.isFold()) {
            EXPECT_EQ(foldsAround(list, steps).size(), row.depth);
            ++steps;
        } else if (!first.intoTile) {
            const Step& last = plan.steps.at(steps + row.stepCount - 1);
            EXPECT_EQ(first.kind, StepKind::Mark);
            EXPECT_EQ(last.kind, StepKind::Seal);
            EXPECT_EQ(first.reflection, last.reflection);
            ++mirrors;
        }
    }
    EXPECT_EQ(steps, plan.steps.size());
    EXPECT_EQ(mirrors, plan.views.size() - 1);
}

TEST_F(Stepping, AClosedFoldHidesItsSteps) {
    openBallOnFloor();
    tap("F3");
    const StepList list = stepListOf(bench.planFrame());
    EXPECT_EQ(rowsShown(list, {}), (std::vector<std::size_t>{0, 1, 2}));
    EXPECT_EQ(list.at(2).text, "floor");
    EXPECT_EQ(rowsShown(list, foldsAround(list, 4)).size(), 8U);
}

TEST_F(Stepping, EachKindOfStepHasAReasonOfItsOwn) {
    std::set<std::string_view> reasons;
    for (int kind = 0; kind <= static_cast<int>(StepKind::Lines); ++kind)
        EXPECT_TRUE(reasons.insert(reasonFor({.kind = static_cast<StepKind>(kind)}, {})).second) << kind;
}

TEST_F(Stepping, InTheDepthViewAReflectionGoesOnFromTheThingThatItTouches) {
    // The small box near the eye has no reflection, so the two views have very different near planes.
    const auto scene =
        sceneOf(camera({0, 2, 5}, origin) + object("shape = 'rectangle'; size = 4; material.reflectivity = 0.5") +
                object("shape = 'box'; position = [0, 0.5, 0]") +
                object("shape = 'box'; size = 0.1; position = [0.3, 1.5, 4]"));
    const FramePlan plan = planOf(scene, {"shortcuts=false", "shadows=false", "antialiasing=false"});
    std::size_t blend = 0;
    while (plan.steps.at(blend).kind != StepKind::Blend) ++blend;
    const Image depth = bufferAfter(plan, blend, Buffer::Depth, renderer, execute(plan)).image;
    const int real = pixelAt(depth, scene.scene.camera, {0, 0.08, 0.5}).r;
    const int reflected = pixelAt(depth, scene.scene.camera, {0, -0.08, 0.5}).r;
    EXPECT_LE(reflected, real);
    EXPECT_GE(reflected, real - 8);
}

}  // namespace
}  // namespace mirrorlab
