// The stepper, the lesson, the observer and the report.
#include <fmt/ranges.h>

#include "app/pictures_in_memory.hpp"
#include "app/report.hpp"
#include "app/step_picture.hpp"
#include "inspect/lesson.hpp"
#include "inspect/step_list.hpp"
#include "inspect/step_text.hpp"
#include "plan/surface_state.hpp"
#include "scene/shapes.hpp"
#include "tests/support/pictures.hpp"
#include "ui/commands.hpp"

namespace mirrorlab {
namespace {

using Teaching = PictureTest;

/// The calls that would set the state that GL is really in. A value counts only while its switch is on.
std::set<std::string> callsFromGl() {
    const std::map<GLint, std::string> names{
        {GL_ALWAYS, "GL_ALWAYS"}, {GL_EQUAL, "GL_EQUAL"},         {GL_LEQUAL, "GL_LEQUAL"},
        {GL_KEEP, "GL_KEEP"},     {GL_ZERO, "GL_ZERO"},           {GL_REPLACE, "GL_REPLACE"},
        {GL_INCR, "GL_INCR"},     {GL_DECR, "GL_DECR"},           {GL_INVERT, "GL_INVERT"},
        {GL_ONE, "GL_ONE"},       {GL_SRC_ALPHA, "GL_SRC_ALPHA"}, {GL_ONE_MINUS_SRC_ALPHA, "GL_ONE_MINUS_SRC_ALPHA"},
        {GL_BACK, "GL_BACK"},     {GL_FRONT, "GL_FRONT"},         {GL_CW, "GL_CW"},
        {GL_CCW, "GL_CCW"}};
    const auto name = [&](GLenum what) { return names.at(getInteger(what)); };
    const auto hex = [](GLenum what) { return fmt::format("0x{:X}", getInteger(what)); };
    const auto numbers = [](GLenum what, std::ptrdiff_t count) {
        std::array<GLfloat, 4> values{};
        glGetFloatv(what, values.data());
        return fmt::format("{}", fmt::join(values.begin(), values.begin() + count, ", "));
    };

    std::set<std::string> calls{
        "glStencilMask(" + hex(GL_STENCIL_WRITEMASK) + ')', "glDepthMask(" + numbers(GL_DEPTH_WRITEMASK, 1) + ')',
        "glDepthRange(" + numbers(GL_DEPTH_RANGE, 2) + ')', "glColorMask(" + numbers(GL_COLOR_WRITEMASK, 4) + ')',
        "glFrontFace(" + name(GL_FRONT_FACE) + ')'};
    const auto addSwitch = [&](GLenum capability, const std::string& text, const std::set<std::string>& values) {
        calls.insert((glIsEnabled(capability) != 0 ? "glEnable(" : "glDisable(") + text + ')');
        if (glIsEnabled(capability) != 0) calls.insert(values.begin(), values.end());
    };
    addSwitch(GL_STENCIL_TEST, "GL_STENCIL_TEST",
              {fmt::format("glStencilFunc({}, {}, {})", name(GL_STENCIL_FUNC), getInteger(GL_STENCIL_REF),
                           hex(GL_STENCIL_VALUE_MASK)),
               fmt::format("glStencilOp({}, {}, {})", name(GL_STENCIL_FAIL), name(GL_STENCIL_PASS_DEPTH_FAIL),
                           name(GL_STENCIL_PASS_DEPTH_PASS))});
    addSwitch(GL_DEPTH_TEST, "GL_DEPTH_TEST", {"glDepthFunc(" + name(GL_DEPTH_FUNC) + ')'});
    addSwitch(GL_POLYGON_OFFSET_FILL, "GL_POLYGON_OFFSET_FILL",
              {fmt::format("glPolygonOffset({}, {})", numbers(GL_POLYGON_OFFSET_FACTOR, 1),
                           numbers(GL_POLYGON_OFFSET_UNITS, 1))});
    addSwitch(GL_BLEND, "GL_BLEND", {fmt::format("glBlendFunc({}, {})", name(GL_BLEND_SRC), name(GL_BLEND_DST))});
    addSwitch(GL_CULL_FACE, "GL_CULL_FACE", {"glCullFace(" + name(GL_CULL_FACE_MODE) + ')'});
    addSwitch(GL_SCISSOR_TEST, "GL_SCISSOR_TEST", {"glScissor(" + numbers(GL_SCISSOR_BOX, 4) + ')'});
    addSwitch(GL_CLIP_PLANE0, "GL_CLIP_PLANE0", {});
    addSwitch(GL_DEPTH_CLAMP, "GL_DEPTH_CLAMP", {});
    addSwitch(GL_FOG, "GL_FOG",
              {"glFogf(GL_FOG_DENSITY, " + numbers(GL_FOG_DENSITY, 1) + ')',
               "glFogfv(GL_FOG_COLOR, {" + numbers(GL_FOG_COLOR, 4) + "})"});
    for (GLenum side = 1; side <= 4; ++side)
        if (glIsEnabled(GL_CLIP_PLANE0 + side) != 0) calls.insert(fmt::format("glEnable(GL_CLIP_PLANE{})", side));
    calls.insert("glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, " + numbers(GL_LIGHT_MODEL_TWO_SIDE, 1) + ')');
    std::array<GLint, 2> polygonMode{};
    glGetIntegerv(GL_POLYGON_MODE, polygonMode.data());
    calls.insert(concat("glPolygonMode(GL_FRONT_AND_BACK, ", polygonMode[0] == GL_LINE ? "GL_LINE" : "GL_FILL", ')'));
    return calls;
}

std::ptrdiff_t countIn(const Listing& listing, std::string_view start, bool onlyNew = false) {
    return countIf(listing,
                   [&](const CodeLine& line) { return line.text.starts_with(start) && (line.isNew || !onlyNew); });
}

TEST_F(Teaching, TheCallsShownLeaveOutNothingThatWasSet) {
    auto scene = load(inSource("models/workshop.toml"));
    scene.scene.fog = Fog{{0.5F, 0.25F, 0.75F}, 0.125F};
    const FramePlan plan = planOf(scene, {"mask=triangle", "antialiasing=false", "shading=gouraud", "shortcuts=false"});
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        const Step& step = plan.steps[index];
        const Canvas& drawn = execute(plan, index + 1);
        const std::set<std::string> real = callsFromGl();
        const Listing shown = listingOfStep(plan, index, renderer, drawn);
        for (const std::string& call : real)
            ASSERT_EQ(countIn(shown, call), 1) << call << " in " << describe(plan, step);

        const bool clears = std::holds_alternative<Clear>(step.work);
        const int level = clears ? 0 : plan.views[step.view].level;
        EXPECT_EQ(countIn(shown, "glClear("), clears);
        EXPECT_EQ(countIn(shown, "glScalef(1, -1, 1)"), level);
        EXPECT_EQ(countIn(shown, "glClipPlane(GL_CLIP_PLANE0"), level > 0);
        EXPECT_EQ(countIn(shown, "glLightfv("), clears || step.intoTile ? 0 : 2);
    }
}

TEST_F(Teaching, AStepStandsOutByWhatItChangedAndWhatItTouched) {
    const auto scene = load(inSource("docs/five-steps.toml"));
    const FramePlan plan = planOf(scene, {"antialiasing=false"});
    ASSERT_EQ(plan.steps.at(2).kind, StepKind::Mark);
    const Image plain = execute(plan, 3).readColor();
    const Canvas& marked = execute(plan, 3);
    const auto stencil = marked.readStencil();
    const Image shown = pictureAfterStep(plan, 2, Buffer::Color, renderer, marked).image;
    for (std::size_t i = 0; i < plain.pixels.size(); ++i)
        ASSERT_EQ(shown.pixels[i] != plain.pixels[i], stencil.values[i] == 1) << i;

    const Listing calls = listingOfStep(plan, 2, renderer, marked);
    EXPECT_EQ(countIn(calls, "glStencilOp(GL_KEEP, GL_KEEP, GL_INCR)", true), 1);
    EXPECT_EQ(countIn(calls, "glEnable(GL_DEPTH_TEST)", true), 0);
}

TEST_F(Teaching, EachStepChangesJustTheBuffersThatItShould) {
    const auto scene = load(inSource("docs/five-steps.toml"));
    const FramePlan plan = planOf(scene, {"antialiasing=false"});
    const auto buffersAfter = [&](std::size_t steps) {
        const Canvas& drawn = execute(plan, steps);
        return std::tuple(drawn.readColor().pixels, drawn.readStencil().values, drawn.readDepth().values);
    };
    std::vector<std::string> changes;
    for (std::size_t done = 0; done < plan.steps.size(); ++done) {
        const auto [color, stencil, depth] = buffersAfter(done);
        const auto [newColor, newStencil, newDepth] = buffersAfter(done + 1);
        changes.push_back(
            concat(color != newColor ? "C" : "", stencil != newStencil ? "S" : "", depth != newDepth ? "D" : ""));
    }
    EXPECT_EQ(changes, (std::vector<std::string>{"C", "CD", "S", "CD", "CD", "C", "SD"}));
    EXPECT_TRUE(std::get<0>(buffersAfter(plan.steps.size())) == pictureOf(plan).pixels);
}

TEST_F(Teaching, ShortcutsSaveStepsAndChangeNoPixel) {
    for (const std::string_view name : {"workshop", "table", "corridor", "crates"}) {
        const auto scene = load(inSource(concat("models/", name, ".toml")));
        const FramePlan whole = planOf(scene, {"shortcuts=false"}), quick = planOf(scene);
        for (const StepKind kind : {StepKind::Mark, StepKind::Reset, StepKind::Blend, StepKind::Seal})
            EXPECT_GE(stepsOfKind(whole, kind), std::ssize(whole.views) - 1) << name;
        EXPECT_LT(quick.steps.size(), whole.steps.size()) << name;
        EXPECT_TRUE(match(pictureOf(quick), pictureOf(whole))) << name;
    }
}

TEST_F(Teaching, AMirrorTakesFiveNamedSteps) {
    const auto scene = sceneOf(
        object("name = 'floor'; shape = 'rectangle'; size = 4; material = { unlit = true, reflectivity = 0.5 }") +
        object("name = 'ball'; shape = 'sphere'; position = [0, 0.5, 0]"));
    const FramePlan plan = planOf(scene, {"shortcuts=false"});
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
    const FramePlan plan = planOf(scene, {"shadows=false"});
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

class LessonInAScene : public PictureTest {
protected:
    void open(LoadedScene scene) {
        loaded = std::move(scene);
        floor = chooseFloor(frameAt(0), thumbnailsBy(driver, renderer));
    }
    void openShipped(std::string_view name) { open(load(inSource(concat("models/", name, ".toml")))); }

    Frame frameAt(std::size_t stage) const {
        return {&loaded.scene, loaded.scene.camera, settingsAtStage(stage, loaded.settings), testViewport};
    }
    FramePlan planAt(std::size_t stage) const { return planFrame(frameAtStage(stage, frameAt(stage), floor)); }
    LessonRemark remarkAt(std::size_t stage) {
        return remarkOnStage(stage, frameAt(stage), floor, thumbnailsBy(driver, renderer));
    }

    LoadedScene loaded;
    LessonFloor floor;
};

TEST_F(LessonInAScene, EveryStageLooksDifferentInItsOwnSceneAndInTheShowroom) {
    for (const auto& [name, stages] : {std::pair("lesson", 10U), {"showroom", 9U}}) {
        openShipped(name);
        for (std::size_t stage = 1; stage < stages; ++stage) {
            EXPECT_GT(percentWrong(pictureOf(planAt(stage - 1)), pictureOf(planAt(stage))), 4 * matchLimit)
                << name << stage;
            EXPECT_FALSE(remarkAt(stage).stageIsUnseen) << name << stage;
        }
    }
    EXPECT_EQ(settingsAtStage(lessonStages().size() - 1, {}), Settings{});
}

TEST_F(LessonInAScene, DrawsOneCopyAndOneFloorInEveryScene) {
    for (const std::string_view name : shippedScenes()) {
        openShipped(name);
        for (std::size_t stage = 0; stage + 1 < lessonStages().size(); ++stage) {
            const FramePlan plan = planAt(stage);
            EXPECT_EQ(plan.views.size(), stage == 0 ? 1U : 2U) << name << stage;
            EXPECT_EQ(stepsOfKind(plan, StepKind::CubeMap) + stepsOfKind(plan, StepKind::Soften), 0) << name << stage;
            for (const Step& step : plan.steps)
                for (const Draw& draw : step.draws())
                    EXPECT_TRUE(!draw.material.isMirror() || step.kind != StepKind::Opaque) << name << stage;
        }
    }
}

TEST_F(LessonInAScene, PassesOverALargeMirrorWhoseCopiesAreHidden) {
    openShipped("pavilion");
    EXPECT_EQ(loaded.scene.objects[floor.tiles.at(0)].name, "floor");
}

TEST_F(LessonInAScene, SaysWhereASceneCannotShowAStageAndSoDoesTheReport) {
    open(sceneOf(object("shape = 'disc'; radius = 3; material.reflectivity = 0.5") +
                 object("shape = 'box'; position = [0, 0.5, 0]")));
    EXPECT_FALSE(remarkAt(1).stageIsUnseen);
    EXPECT_TRUE(holds(remarkAt(8).text, "nothing changes"));
    EXPECT_TRUE(holds(remarkAt(9).text, "no second mirror"));
    EXPECT_TRUE(holds(drawReport("plain", frameAt(9), driver, renderer), "no second mirror. A report on the lesson"));
    open(sceneOf(object("shape = 'box'")));
    EXPECT_TRUE(holds(remarkAt(1).text, "No mirror"));
}

TEST_F(Teaching, TheShowroomIsOnePlainFloorOnWhichEverySwitchShows) {
    LoadedScene loaded = load(inSource("models/showroom.toml"));
    driver.shaders = false;  // which gives a warning if one is wanted
    EXPECT_FALSE(loaded.scene.objects.animated().empty());
    for (const double seconds : {0.0, 7.0}) {
        loaded.scene.setTime(seconds);
        EXPECT_EQ(planOf(loaded).views.size(), 2U);
        const Image whole = pictureOf(loaded);
        for (const char* off : {"reflections=false", "stencil=false", "blending=false", "mirror_winding=false"})
            EXPECT_GE(percentWrong(pictureOf(loaded, {off}), whole), 1) << off;
        EXPECT_TRUE(match(pictureOf(loaded, {"face_culling=false"}), whole));
    }
    EXPECT_EQ(warnings, std::vector<std::string>{});

    // The floor's change of colour must not be all that the stencil does: copies spill past its edge.
    loaded.scene.sky.reset();
    EXPECT_GE(percentWrong(pictureOf(loaded, {"stencil=false"}), pictureOf(loaded)), 1);
}

TEST(Lesson, ShowsEveryLineOfTheExamplesTechniqueOnce) {
    const std::string source = contentsOf(inSource("examples/floor.cpp"));
    const std::size_t start = source.find("void drawScene()");
    const std::string technique = source.substr(start, source.find("\n}", start) - start);
    std::ptrdiff_t added = 0;
    for (std::size_t stage = 0; stage + 1 < lessonStages().size(); ++stage)
        for (const CodeLine& line : codeOfStage(stage)) {
            EXPECT_TRUE(line.text.starts_with("// in ") || holds(source, ' ' + line.text)) << line.text;
            added += line.isNew && holds(technique, line.text) ? 1 : 0;
        }
    EXPECT_EQ(added, timesIn(technique, ';'));
    EXPECT_EQ(countIn(codeOfStage(1), "glScalef(1, -1, 1);", true), 1);
    EXPECT_TRUE(holds(codeOfStage(4).at(0).text, "in main"));
    EXPECT_TRUE(holds(codeOfStage(4).at(1).text, "glutInitDisplayMode("));
}

TEST(Lesson, EndsWithTheFiveStepsThatTheStepperShowsAndWithShadows) {
    const std::size_t last = lessonStages().size() - 1;
    EXPECT_EQ(countIn(codeOfStage(last), "glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);", true), 1);
    const LoadedScene loaded = load(inSource("models/lesson.toml"));
    const FramePlan plan =
        planFrame(frameAtStage(last, {&loaded.scene, loaded.scene.camera, loaded.settings, testViewport}, {}));
    EXPECT_GT(stepsOfKind(plan, StepKind::CastShadows), 0);

    // The steps of one mirror that shows no other are the five, in their order.
    const FramePlan oneDeep = planOf(loaded, {"bounces=1", "shortcuts=false"});
    std::string places;
    for (std::size_t step = 0; step < oneDeep.steps.size(); ++step) {
        const std::string place = std::to_string(placeAmongFiveSteps(oneDeep, step));
        if (!places.ends_with(place)) places += place;
    }
    EXPECT_EQ(places, "01234512345");

    const Step& mark = oneDeep.steps[firstMarkOrLastStep(oneDeep)];
    const std::vector<std::string> calls{"glStencilFunc(GL_EQUAL, 0, 0xFF)"};
    EXPECT_TRUE(listingOf(mark, calls, calls).front().isNew);
    EXPECT_TRUE(holds(std::string(reasonFor(mark, loaded.settings)), "GL_REPLACE"));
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
    writeReport(folder.path() / "new", drawReport("<b>&.toml", planOf(scene).frame, driver, renderer));
    const std::string page = contentsOf(folder.path() / "new/index.html");
    EXPECT_TRUE(holds(page, "mark &#60;script&#62;alert(&#34;x&#34;)"));
    EXPECT_TRUE(holds(page, "<h1>&#60;b&#62;&#38;.toml</h1>"));
    EXPECT_TRUE(holds(page, "src=\"data:image/png;base64,iVBORw0KGgo"));
    for (const std::string_view outside : {"<script", "href=", "url(", "http:", "https:"})
        EXPECT_FALSE(holds(page, outside));
    for (const LessonStage& stage : lessonStages()) EXPECT_TRUE(holds(page, stage.title));
}

TEST_F(Teaching, TheReportOfALongFrameFollowsOneWholeMirror) {
    const ScratchFolder folder;
    const auto scene = load(inSource("models/workshop.toml"));
    writeReport(folder.path(), drawReport("workshop", planOf(scene).frame, driver, renderer));
    const std::string page = contentsOf(folder.path() / "index.html");
    EXPECT_TRUE(holds(page, "are not shown"));
    std::size_t at = 0;
    for (const std::string_view step : {": mark floor, level 0", ": reset depth and colour in floor, level 1",
                                        ": reflect ", ": blend floor", ": seal floor, level 1 to 0"})
        ASSERT_NE(at = page.find(step, at), std::string::npos) << step;
}

TEST(Steps, ThoseThatDrawIntoDifferentMapsStayApart) {
    const auto box = finishMesh(unitBox());
    Steps steps;
    for (const std::size_t tile : {1U, 1U, 2U})
        append(steps, {.kind = StepKind::CastShadows, .intoTile = tile}, silhouetteOf(*box, {}));
    EXPECT_EQ(steps.size(), 2U);
}

}  // namespace
}  // namespace mirrorlab
