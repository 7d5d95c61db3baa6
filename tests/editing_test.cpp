// Editing and saving, without the window.
#include <thread>

#include "edit/key_edits.hpp"
#include "edit/object_edits.hpp"
#include "io/scene/scene_keys.hpp"
#include "io/scene/toml_text.hpp"
#include "tests/support/bench.hpp"
#include "ui/outline.hpp"

namespace mirrorlab {
namespace {

constexpr std::string_view triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

class Editing : public Bench {
protected:
    Image screen() { return pictureOf(planOf(bench.scene, bench.scene.camera, bench.settings, testViewport)); }
    Image pictureOfFile(const fs::path& file) {
        Options options;
        options.file = file;
        Loading loading;
        return pictureOf(loadAsAsked(options, loading));
    }

    void dragHandle(std::size_t axis, Vec2 by) {
        for (const Handle& handle : gizmoHandles(bench))
            if (handle.axis == axis) return drag(Drag::Turn, by, handle.line[handle.line.size() > 2 ? 6 : 1]);
    }

    void editAtRandom(Dice& dice) {
        const Hierarchy& objects = bench.scene.objects;
        const auto anyObject = [&] { return static_cast<ObjectId>(dice.below(objects.size())); };
        const auto any = [&](const auto& list) { return list[dice.below(list.size())]; };
        constexpr std::array keys{"Right",        "Shift+Up", "PageUp", "j",      "]",      "Delete",    "Ctrl+d",
                                  "Shift+Delete", "Ctrl+z",   "Ctrl+y", "Ctrl+t", "Ctrl+g", "Shift+Home"};
        const std::string_view shape = any(findKey(objectKeys, "shape")->choices);
        if (objects.size() == 0) return addShape(bench, shape);
        bench.select(anyObject());
        const ObjectId id = ownerOf(objects, bench.selected);
        const Address table = addressOf(objects, bench.selected);
        const Key key = any(materialKeys);
        switch (dice.below(11)) {
            case 0: return addShape(bench, shape);
            case 1:
                return dice.below(2) == 0 ? addWallMirror(bench)
                                          : addLight(bench, static_cast<LightKind>(dice.below(3)));
            case 2:
                edit(bench,
                     [&](SceneSource& source) { rename(source, objects, id, concat("é \"", dice.below(1U << 30U))); });
                return;
            case 3:
                edit(bench, [&](SceneSource& source) { reparent(source, objects, id, ownerOf(objects, anyObject())); });
                return;
            case 4:
                edit(bench,
                     [&](SceneSource& source) { setKey(source, addressOf(objects, id), "shape", tomlText(shape)); });
                return;
            case 5:
                edit(bench, [&](SceneSource& source) {
                    setKey(source, materialOf(source, table), key.name,
                           key.type == Key::Type::Color    ? "[0.9, 0.2, 0.1]"
                           : key.type == Key::Type::Switch ? "true"
                                                           : "0.5");
                });
                return;
            case 6: bench.selectLight(dice.below(bench.scene.lights.size())); [[fallthrough]];
            case 7: return dragHandle(dice.below(4), {dice.between(-30, 30), dice.between(-30, 30)});
            default: return tap(any(keys));
        }
    }
};

TEST_F(Editing, AfterRandomEditsTheSavedFileGivesTheScreenAndUndoingGivesTheBytes) {
    folder.write("a.obj", concat("o one\n", triangle, "o two\nv 0 0 1\nf 1 2 4\n"));
    const std::array<std::string, 3> texts{
        "\xEF\xBB\xBF# Mine\r\n[material.red] # shared\r\ncolor = [1, 0, 0]\r\n\r\n[[object]]\r\n\tname='a'\r\n\tmodel "
        "= 'a.obj'\r\n"
        "[[object]]\r\nshape = 'disc'\r\nmaterial = 'red'\r\nrepeat = [2, 1, 1]\r\n[[object]]\r\nparent = 'a'\r\nshape "
        "= 'box'\r\n[object.material]\r\nreflectivity = 0.5",
        "# Mine\nlight = [{ position = [0, 4, 0], parent = 'b' }]\nobject = [\n  { name = 'b', shape = 'box', "
        "material.color = [0, 1, 0] },\n  { model = 'a.obj' }\n]\n",
        "# Mine\n" + randomScene(1, 6)};
    for (unsigned seed = 0; seed < 6; ++seed) {
        const std::string& original = texts[seed % texts.size()];
        openText(original);
        bench.editor.isOpen = true;
        Dice dice(seed);
        for (int i = 0; i < 40; ++i) {
            bench.problem.clear();
            editAtRandom(dice);
            ASSERT_TRUE(!bench.problem.starts_with("Not changed") || holds(bench.problem, "must be") ||
                        holds(bench.problem, "cycle") || holds(bench.problem, "limit of 8"))
                << bench.problem << text();
        }
        tap("Ctrl+s");
        const std::string saved = contentsOf("scene.toml");
        EXPECT_TRUE(saved != original && holds(saved, "# Mine"));
        EXPECT_EQ(timesIn(saved, '\r'), holds(original, "\r") ? timesIn(saved, '\n') : 0);
        EXPECT_TRUE(screen().pixels == pictureOfFile("scene.toml").pixels) << seed;
        tap("Ctrl+z", 40);
        tap("Ctrl+s");
        EXPECT_EQ(contentsOf("scene.toml"), original);
    }
}

TEST_F(Editing, ADragMovesTheSelectionUnderThePointerAndIsOneUndo) {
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

TEST_F(Editing, HandlesMoveTurnAndScaleInSnappedSteps) {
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

TEST_F(Editing, ALightCanBePickedAndMoved) {
    openText(arm() + "[[light]]\nposition = [0, 2, 0]\n");
    tap("F6");
    drag(Drag::Turn, {}, bench.lens().pixelOf({0, 2, 0}).value());
    ASSERT_EQ(bench.selectedLight, 0U);
    dragHandle(0, {29, 0});
    EXPECT_TRUE(isNear(bench.scene.lights[0].source.point(), {1, 2, 0}, 0.01));
    tap("Ctrl+z");
    EXPECT_FALSE(bench.hasUnsavedWork());
}

TEST_F(Editing, FamiliesAreRenamedCopiedAndDeletedWhole) {
    openText(arm() + "[[light]]\nparent = 'hand'\n");
    const Hierarchy& objects = bench.scene.objects;
    edit(bench, [&](SceneSource& source) { rename(source, objects, 1, "fist"); });
    EXPECT_EQ(bench.scene.lights[0].parent, 1U);
    const Matrix mirror = objects.objectToWorld(2);
    edit(bench, [&](SceneSource& source) { reparent(source, objects, 2, 1); });
    EXPECT_TRUE(objects[2].parent == 1 && isNear(objects.objectToWorld(2), mirror));
    tap("Tab");
    tap("Ctrl+d");
    EXPECT_EQ(objects[objects[5].parent].name, "fist 2");
    bench.select(0);
    tap("Shift+Delete");
    EXPECT_EQ(objects.size(), 3U);
    EXPECT_FALSE(holds(text(), "[[light]]"));
}

TEST_F(Editing, AnEditThatMakesNoSceneChangesNothing) {
    openText(arm());
    EXPECT_FALSE(edit(bench, [&](SceneSource& source) { rename(source, bench.scene.objects, 0, "hand"); }));
    EXPECT_TRUE(holds(bench.problem, "duplicate name"));
    EXPECT_EQ(text(), arm());
}

TEST_F(Editing, AnEditReadsNoModelAgainAndAChangedModelKeepsTheEdits) {
    folder.write("a.obj", triangle);
    openText(object("model = 'a.obj'"));
    const auto mesh = bench.scene.objects[0].mesh;
    for (const char* key : {"Tab", "Right"}) tap(key);
    EXPECT_EQ(bench.scene.objects[0].mesh, mesh);
    folder.write("a.obj", concat(triangle, "v 1 1 1\nf 2 4 3\n"));
    EXPECT_TRUE(poll());
    EXPECT_EQ(bench.scene.objects[0].mesh->triangleCount(), 2U);
    EXPECT_GT(placeOf(0).x, 0);
}

TEST_F(Editing, ALargeModelShowsAtOnceAndItsLevelsOfDetailFollow) {
    constexpr int side = 170;
    std::string obj;
    for (int i = 0; i < side * side; ++i)
        obj += concat("v ", i % side, ' ', i / side, ' ', 9 * std::sin(i % side * 0.1), '\n');
    for (int i = 1; i < side * (side - 1); ++i)
        if (i % side != 0) obj += concat("f ", i, ' ', i + 1, ' ', i + side + 1, ' ', i + side, '\n');
    start(folder.write("sheet.obj", obj));
    EXPECT_EQ(bench.scene.objects[1].mesh->levels.size(), 1U);
    for (int wait = 0; wait < 6000 && !poll(); ++wait) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    for (const char* key : {"Tab", "Right"}) tap(key);
    EXPECT_GT(bench.scene.objects[1].mesh->levels.size(), 3U);
}

TEST_F(Editing, ANewSceneTakesAModelOfAnySizeAndShowsItInAWallMirror) {
    openText(arm());
    tap("Ctrl+n");
    addModel(bench, folder.write("big.obj", "v 900 100 0\nv 1500 100 0\nv 900 800 50\nf 1 2 3\n"));
    EXPECT_NEAR(bench.scene.objects.boundsOf(1).low.y, 0, 1e-3);
    EXPECT_NEAR(bench.scene.objects.boundsOf(1).radius(), 1.2, 0.05);
    addWallMirror(bench);
    const FramePlan plan = bench.planFrame();
    const auto seesModel = [](const View& view) {
        return view.level == 1 &&
               countIf(view.objects, [](const VisibleObject& seen) { return seen.object == 1; }) == 1;
    };
    EXPECT_EQ(countIf(plan.views, seesModel), 2);
    tap("Ctrl+s");
    EXPECT_TRUE(match(pictureOfFile("scene-0001.toml"), screen()));
    EXPECT_EQ(contentsOf("scene.toml"), arm());
}

TEST_F(Editing, UnsavedWorkIsNeverDroppedUnasked) {
    openText(arm());
    for (const char* key : {"Tab", "Right", "Ctrl+q", "r", "Esc", "2", "Left", "Enter"}) tap(key);
    EXPECT_TRUE(!hasQuit && bench.hasUnsavedWork() && bench.settings.reflections);
    for (const char* key : {"2", "Enter"}) tap(key);
    EXPECT_EQ(bench.title, "crates.toml");
    tap("0");
    EXPECT_TRUE(isNear(placeOf(0), {0.2, 0, 0}));
    for (const char* key : {"Tab", "Right", "Ctrl+q", "Right", "Enter"}) tap(key);
    EXPECT_TRUE(hasQuit && holds(contentsOf("scene.toml"), "[0.2, 0, 0]"));
}

TEST_F(Editing, AFileThatChangedOnDiskIsNotOverwrittenUnasked) {
    openText(arm());
    for (const char* key : {"Tab", "Right"}) tap(key);
    folder.write("scene.toml", "# theirs\n" + arm());
    poll();
    EXPECT_TRUE(bench.hasUnsavedWork() && holds(bench.problem, "changed on disk"));
    for (const char* key : {"Ctrl+s", "Enter"}) tap(key);
    EXPECT_EQ(contentsOf("scene.toml"), "# theirs\n" + arm());
    EXPECT_EQ(contentsOf("scene-0001.toml"), text());
    EXPECT_FALSE(poll());
    saveAs("scene");
    tap("Enter");
    EXPECT_TRUE(holds(contentsOf("scene.toml"), "# theirs"));
}

TEST_F(Editing, ShippedScenesAndBareModelsAreSavedAsNewFilesThatFindTheirOwn) {
    folder.write("crate.png", "not the shipped one");
    fs::create_directory("deep");
    for (const fs::path& file : {shippedScenePath("crates"), folder.write("deep/a.obj", triangle)}) {
        const std::string original = contentsOf(file);
        start(file);
        bench.select(0);
        for (const char* key : {"Shift+Right", "Ctrl+s"}) tap(key);
        EXPECT_EQ(contentsOf(file), original);
        EXPECT_EQ(scene->file(), file.stem().concat("-0001.toml"));
        EXPECT_TRUE(match(pictureOfFile(scene->file()), screen()));
        tap("Ctrl+z");
        saveAs("deep/again.toml");
        EXPECT_TRUE(match(pictureOfFile("deep/again.toml"), pictureOfFile(file)));
        fs::remove("deep/again.toml");
    }
}

TEST_F(Editing, TheOutlineFoldsSearchesAndOpensToTheSelection) {
    openText(arm() + object("shape = 'box'; repeat = [9, 1, 1]"));
    Outline outline;
    EXPECT_EQ(outline.rowsFor(bench, "").size(), 4U);
    outline.switchBranch(bench.scene.objects[0]);
    EXPECT_EQ(outline.rowsFor(bench, "").size(), 3U);
    EXPECT_EQ(outline.rowsFor(bench, "AND").at(0).object, 1U);
    bench.select(1);
    EXPECT_EQ(outline.rowsFor(bench, "").at(1).depth, 1);
}

}  // namespace
}  // namespace mirrorlab
