// The stepper, the lesson, the observer and the report.
#include "app/report.hpp"
#include "inspect/lesson.hpp"
#include "inspect/step_text.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

using Teaching = PictureTest;

/// The calls that would set the state that GL is really in.
std::set<std::string> callsFromGl() {
    const std::map<GLint, std::string> names{
        {GL_ALWAYS, "GL_ALWAYS"}, {GL_EQUAL, "GL_EQUAL"},         {GL_LEQUAL, "GL_LEQUAL"},
        {GL_KEEP, "GL_KEEP"},     {GL_ZERO, "GL_ZERO"},           {GL_REPLACE, "GL_REPLACE"},
        {GL_INCR, "GL_INCR"},     {GL_DECR, "GL_DECR"},           {GL_INVERT, "GL_INVERT"},
        {GL_ONE, "GL_ONE"},       {GL_SRC_ALPHA, "GL_SRC_ALPHA"}, {GL_ONE_MINUS_SRC_ALPHA, "GL_ONE_MINUS_SRC_ALPHA"},
        {GL_BACK, "GL_BACK"},     {GL_FRONT, "GL_FRONT"},         {GL_CW, "GL_CW"},
        {GL_CCW, "GL_CCW"}};
    const auto name = [&](GLenum what) { return names.at(getInteger(what)); };
    const auto hex = [](GLenum what) { return concat("0x", std::hex, std::uppercase, getInteger(what)); };
    const auto numbers = [](GLenum what, std::size_t count) {
        std::array<GLfloat, 4> values{};
        glGetFloatv(what, values.data());
        std::string list = concat(values[0]);
        for (std::size_t i = 1; i < count; ++i) list += concat(", ", values[i]);
        return list;
    };

    std::set<std::string> calls{
        concat("glStencilFunc(", name(GL_STENCIL_FUNC), ", ", getInteger(GL_STENCIL_REF), ", ",
               hex(GL_STENCIL_VALUE_MASK), ')'),
        concat("glStencilOp(", name(GL_STENCIL_FAIL), ", ", name(GL_STENCIL_PASS_DEPTH_FAIL), ", ",
               name(GL_STENCIL_PASS_DEPTH_PASS), ')'),
        concat("glStencilMask(", hex(GL_STENCIL_WRITEMASK), ')'),
        concat("glDepthFunc(", name(GL_DEPTH_FUNC), ')'),
        concat("glDepthMask(", getInteger(GL_DEPTH_WRITEMASK) != 0 ? "GL_TRUE" : "GL_FALSE", ')'),
        concat("glDepthRange(", numbers(GL_DEPTH_RANGE, 2), ')'),
        concat("glPolygonOffset(", numbers(GL_POLYGON_OFFSET_FACTOR, 1), ", ", numbers(GL_POLYGON_OFFSET_UNITS, 1),
               ')'),
        concat("glColorMask(", numbers(GL_COLOR_WRITEMASK, 4), ')'),
        concat("glBlendFunc(", name(GL_BLEND_SRC), ", ", name(GL_BLEND_DST), ')'),
        concat("glCullFace(", name(GL_CULL_FACE_MODE), ')'),
        concat("glFrontFace(", name(GL_FRONT_FACE), ')'),
        concat("glScissor(", numbers(GL_SCISSOR_BOX, 4), ')')};
    for (const auto& [capability, text] : std::map<GLenum, std::string>{{GL_STENCIL_TEST, "GL_STENCIL_TEST"},
                                                                        {GL_DEPTH_TEST, "GL_DEPTH_TEST"},
                                                                        {GL_BLEND, "GL_BLEND"},
                                                                        {GL_CULL_FACE, "GL_CULL_FACE"},
                                                                        {GL_CLIP_PLANE0, "GL_CLIP_PLANE0"}})
        calls.insert(concat(glIsEnabled(capability) != 0 ? "glEnable(" : "glDisable(", text, ')'));
    return calls;
}

TEST_F(Teaching, TheCallsShownAreTheStateReallySet) {
    const auto scene = load(inSource("models/showroom.toml"));
    const FramePlan plan = planOf(scene, {"mask=triangle", "antialiasing=false", "shading=gouraud"});
    for (std::size_t done = 1; done <= plan.steps.size(); ++done) {
        execute(plan, done);
        const std::set<std::string> real = callsFromGl();
        for (const std::string& call : glCallsOf(plan.steps[done - 1].state))
            ASSERT_TRUE(real.contains(call)) << call << " in " << describe(plan, plan.steps[done - 1]);
    }
}

TEST_F(Teaching, AllStepsMakeTheFrameAndFewerDoNot) {
    const auto scene = load(inSource("tests/reference/corner.toml"));
    const FramePlan plan = planOf(scene);
    const Image frame = pictureOf(plan);
    EXPECT_TRUE(execute(plan, plan.steps.size()).readColor().pixels == frame.pixels);
    EXPECT_TRUE(differ(execute(plan, plan.steps.size() - 1).readColor(), frame));
    EXPECT_TRUE(isColor(middleOf(execute(plan, 0).readColor()), black));
}

TEST_F(Teaching, AMirrorTakesFiveNamedSteps) {
    const auto scene = sceneOf(
        object("name = 'floor'; shape = 'rectangle'; size = 4; material = { unlit = true, reflectivity = 0.5 }") +
        object("name = 'ball'; shape = 'sphere'; position = [0, 0.5, 0]"));
    const FramePlan plan = planOf(scene, {"visibility=objects"});
    std::vector<std::string> names;
    for (const Step& step : plan.steps) names.push_back(describe(plan, step));
    EXPECT_EQ(names,
              (std::vector<std::string>{"clear colour, depth and stencil", "draw ball, level 0",
                                        "mark floor, level 0 to 1", "reset depth and colour in floor, level 1",
                                        "reflect ball, level 1", "blend floor, level 1", "seal floor, level 1 to 0"}));
}

TEST_F(Teaching, TheMarkCoversJustTheVisiblePartOfTheMirror) {
    const auto scene = sceneOf(
        camera({1, 2, 4}, origin) +
        object("shape = 'disc'; radius = 1.5; material = { color = [1, 0, 1], unlit = true, reflectivity = 0.5 }") +
        object("shape = 'box'; position = [0, 0.2, 0.5]"));
    const Image plain = pictureOf(scene, {"reflections=false"});
    const FramePlan plan = planOf(scene);
    ASSERT_EQ(plan.steps.at(2).kind, StepKind::Mark);
    const auto stencil = execute(plan, 3).readStencil();
    for (std::size_t i = 0; i < stencil.values.size(); ++i)
        ASSERT_EQ(stencil.values[i], plain.pixels[i] == toPixel({1, 0, 1}) ? 1 : 0) << i;
    EXPECT_EQ(readBuffer(execute(plan, 3), Buffer::Stencil).legend.size(), 2U);
}

TEST_F(Teaching, TheDepthPictureIsBrighterNearer) {
    const auto scene = sceneOf(camera({0, 2, 4}, origin) + object("shape = 'rectangle'; size = 3"));
    const Image depth = readBuffer(execute(planOf(scene, {"antialiasing=true"})), Buffer::Depth).image;
    EXPECT_GT(pixelAt(depth, scene.scene.camera, {0, 0, 1}).r, pixelAt(depth, scene.scene.camera, {0, 0, -1}).r + 50);
    EXPECT_TRUE(isColor(depth.at(0, 0), black));
}

TEST_F(Teaching, EveryStageOfTheLessonLooksDifferent) {
    const auto scene = load(inSource("models/lesson.toml"));
    const auto pictureAt = [&](std::size_t stage) {
        return pictureOf(planOf(scene.scene, scene.scene.camera, settingsAtStage(stage, scene.settings), testViewport));
    };
    for (std::size_t stage = 1; stage < lessonStages().size(); ++stage)
        EXPECT_TRUE(differ(pictureAt(stage - 1), pictureAt(stage))) << stage;
    EXPECT_EQ(settingsAtStage(lessonStages().size() - 1, {}), Settings{});
}

TEST_F(Teaching, TheObserverShowsOnlyWhatSurvivedCulling) {
    const auto scene =
        sceneOf(camera({0, 0, 5}, origin) + object("shape = 'box'; material = { unlit = true, color = [1, 0, 1] }") +
                object("shape = 'box'; position = [0, 0, 7]; material = { unlit = true, color = [1, 0, 1] }"));
    const Camera side = lookAt({14, 0, 3}, {0, 0, 3});
    const auto seenAt = [&](std::string_view visibility, Point3 point) {
        return pixelAt(pictureOf(planObserver(planOf(scene, {visibility}), 0, side)), side, point);
    };
    EXPECT_TRUE(isColor(seenAt("visibility=off", {0.5, 0.1, 7}), {1, 0, 1}));
    EXPECT_TRUE(isColor(seenAt("visibility=objects", {0.5, 0.1, 7}), scene.scene.background));
    EXPECT_TRUE(isColor(seenAt("visibility=objects", {0.5, 0.1, -0.2}), {1, 0, 1}));
    EXPECT_TRUE(isColor(seenAt("visibility=polygons", {0.5, 0.1, -0.2}), scene.scene.background));
}

TEST_F(Teaching, TheReportKeepsNamesAsTextAndNeedsNothingElse) {
    const ScratchFolder folder;
    const auto scene =
        sceneOf(object(R"(name = '<script>alert("x")</script>'; shape = 'disc'; material.reflectivity = 0.5)"));
    writeReport(folder.path() / "new", "<b>&.toml", planOf(scene), driver, renderer);
    const std::string page = contentsOf(folder.path() / "new/index.html");
    EXPECT_TRUE(holds(page, "mark &#60;script&#62;alert(&#34;x&#34;)"));
    EXPECT_TRUE(holds(page, "<h1>&#60;b&#62;&#38;.toml</h1>"));
    EXPECT_TRUE(holds(page, "src=\"data:image/png;base64,iVBORw0KGgo"));
    for (const std::string_view outside : {"<script", "href=", "url(", "http:", "https:"})
        EXPECT_FALSE(holds(page, outside));
    for (const LessonStage& stage : lessonStages()) EXPECT_TRUE(holds(page, stage.title));
}

TEST_F(Teaching, TheReportSummarisesALongFrame) {
    const ScratchFolder folder;
    const auto scene = load(inSource("tests/reference/corner.toml"));
    writeReport(folder.path(), "corner", planOf(scene), driver, renderer);
    const std::string page = contentsOf(folder.path() / "index.html");
    EXPECT_TRUE(holds(page, "are not shown"));
    EXPECT_FALSE(holds(page, "Step 20:"));
    EXPECT_TRUE(holds(page, concat("Step ", planOf(scene).steps.size(), ':')));
}

}  // namespace
}  // namespace mirrorlab
