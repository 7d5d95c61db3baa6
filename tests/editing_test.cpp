// Editing and saving, without the window.
#include "edit/key_edits.hpp"
#include "edit/object_edits.hpp"
#include "edit/object_names.hpp"
#include "io/scene/scene_keys.hpp"
#include "io/scene/toml_text.hpp"
#include "tests/support/bench.hpp"
#include "ui/outline.hpp"

namespace mirrorlab {
namespace {

constexpr std::string_view triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

class Editing : public Bench {
protected:
    Image screen() { return pictureOf(planOf(bench.scene(), bench.scene().camera, bench.settings(), testViewport)); }
    Image pictureOfFile(const fs::path& file) {
        Options options;
        options.file = file;
        Loading loading;
        return pictureOf(loadAsAsked(options, loading));
    }

    void dragHandle(std::size_t axis, Vec2 by) {
        for (const Handle& handle : gizmoHandles(bench))
            if (handle.axis == axis) drag(Drag::Turn, by, handle.line[handle.line.size() > 2 ? 6 : 1]);
    }

    static std::string someValueFor(const Key& key) {
        if (key.type == Key::Type::Color) return "[0.9, 0.2, 0.1]";
        return key.type == Key::Type::Switch ? "true" : "0.5";
    }

    void editAtRandom(Dice& dice) {
        const Hierarchy& objects = bench.objects();
        const auto anyObject = [&] { return static_cast<ObjectId>(dice.below(objects.size())); };
        const auto any = [&](const auto& list) { return list[dice.below(list.size())]; };
        constexpr std::array keys{"Right",        "Shift+Up", "PageUp", "j",      "]",      "Delete",    "Ctrl+d",
                                  "Shift+Delete", "Ctrl+z",   "Ctrl+y", "Ctrl+t", "Ctrl+g", "Shift+Home"};
        const std::string_view shape = any(findKey(objectKeys, "shape")->choices);
        if (objects.size() == 0) {
            addShape(bench, shape);
            return;
        }
        selectObject(bench, anyObject());
        const ObjectId id = ownerOf(objects, bench.session.selectedObject());
        const Address table = addressOf(objects, bench.session.selectedObject());
        const Key key = any(materialKeys);
        switch (dice.below(11)) {
            case 0: addShape(bench, shape); break;
            case 1:
                if (dice.below(2) == 0)
                    addWallMirror(bench);
                else
                    addLight(bench, static_cast<LightKind>(dice.below(3)));
                break;
            case 2:
                bench.session.edit(
                    [&](SceneSource& source) { rename(source, objects, id, concat("é \"", dice.below(1U << 30U))); });
                break;
            case 3:
                bench.session.edit(
                    [&](SceneSource& source) { reparent(source, objects, id, ownerOf(objects, anyObject())); });
                break;
            case 4:
                bench.session.edit(
                    [&](SceneSource& source) { setKey(source, addressOf(objects, id), "shape", tomlText(shape)); });
                break;
            case 5:
                bench.session.edit([&](SceneSource& source) {
                    setKey(source, materialOf(source, table), key.name, someValueFor(key));
                });
                break;
            case 6: selectLight(bench, dice.below(bench.scene().lights.size())); [[fallthrough]];
            case 7: dragHandle(dice.below(4), {dice.between(-30, 30), dice.between(-30, 30)}); break;
            default: tap(any(keys));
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
            bench.status.problem.clear();
            editAtRandom(dice);
            ASSERT_TRUE(!bench.status.problem.starts_with("Not changed") || holds(bench.status.problem, "must be") ||
                        holds(bench.status.problem, "cycle") || holds(bench.status.problem, "limit of 8"))
                << bench.status.problem << text();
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
    ASSERT_EQ(bench.session.selectedLight(), 0U);
    dragHandle(0, {29, 0});
    EXPECT_TRUE(isNear(bench.scene().lights[0].source.point(), {1, 2, 0}, 0.01));
    tap("Ctrl+z");
    EXPECT_FALSE(bench.session.hasUnsavedWork());
}

TEST_F(Editing, FamiliesAreRenamedCopiedAndDeletedWhole) {
    openText(arm() + "[[light]]\nparent = 'hand'\n");
    const Hierarchy& objects = bench.objects();
    bench.session.edit([&](SceneSource& source) { rename(source, objects, 1, "fist"); });
    EXPECT_EQ(bench.scene().lights[0].parent, 1U);
    const Matrix mirror = objects.objectToWorld(2);
    bench.session.edit([&](SceneSource& source) { reparent(source, objects, 2, 1); });
    EXPECT_TRUE(objects[2].parent == 1 && isNear(objects.objectToWorld(2), mirror));
    tap("Tab");
    tap("Ctrl+d");
    EXPECT_EQ(objects[objects[5].parent].name, "fist 2");
    selectObject(bench, 0);
    tap("Shift+Delete");
    EXPECT_EQ(objects.size(), 3U);
    EXPECT_FALSE(holds(text(), "[[light]]"));
}

std::string threeUnnamedBoxes() {
    return camera({0, 0, 10}, origin) + object("shape = 'box'") + object("shape = 'box'; position = [3, 0, 0]") +
           object("shape = 'box'; position = [6, 0, 0]");
}

TEST_F(Editing, PutBackNeverTakesAnotherObjectsPose) {
    openText(threeUnnamedBoxes());
    selectObject(bench, 1);
    tap("PageUp");
    selectObject(bench, 0);
    tap("Shift+Delete");
    selectObject(bench, 1);
    tap("Delete");
    EXPECT_TRUE(isNear(placeOf(1), {6, 0, 0}));
    selectObject(bench, 0);
    tap("Delete");
    EXPECT_TRUE(isNear(placeOf(0), {3, 0, 0}));
}

TEST_F(Editing, TheSelectionStaysWithItsObjectWhenADeletionIsUndone) {
    openText(threeUnnamedBoxes());
    selectObject(bench, 0);
    tap("Shift+Delete");
    selectObject(bench, 1);
    tap("Ctrl+z");
    EXPECT_EQ(bench.session.selectedObject(), 2U);
}

TEST_F(Editing, ALightKeepsItsUnnamedParentWhenAnEarlierObjectIsDeleted) {
    openText(threeUnnamedBoxes() + "[[light]]\nparent = 'box 2'\n");
    selectObject(bench, 0);
    tap("Shift+Delete");
    EXPECT_TRUE(isNear(bench.scene().light(0).source.point(), {3, 0, 0}));
}

TEST_F(Editing, ALightKeepsItsUnnamedParentWhenThatGetsAnotherShape) {
    openText(threeUnnamedBoxes() + "[[light]]\nparent = 'box 2'\n");
    EXPECT_TRUE(
        bench.session.edit([](SceneSource& source) { setKey(source, top() / "object" / 1U, "shape", "'cone'"); }));
    EXPECT_TRUE(isNear(bench.scene().light(0).source.point(), {3, 0, 0}));
}

TEST_F(Editing, ALightKeepsItsParentWhenAnotherObjectComesToHaveThatName) {
    openText(threeUnnamedBoxes() + "[[light]]\nparent = 'box 2'\n");
    EXPECT_TRUE(bench.session.edit([&](SceneSource& source) { rename(source, bench.objects(), 0, "box 2"); }));
    EXPECT_TRUE(isNear(bench.scene().light(0).source.point(), {3, 0, 0}));
}

TEST_F(Editing, NoEditMovesALightToAnotherParent) {
    folder.write("a.obj", concat("o one\n", triangle, "o two\nv 0 0 1\nf 1 2 4\n"));
    // Each object's x tells it from the others, and each light's red tells the x of its parent.
    const std::array<std::string, 8> kinds{"shape = 'box'",   "shape = 'box'",  "shape = 'box'; repeat = [1, 2, 1]",
                                           "model = 'a.obj'", "name = 'box 4'", "shape = 'cone'",
                                           "shape = 'box'",   "shape = 'box'"};
    std::string original;
    for (std::size_t x = 0; x < kinds.size(); ++x) original += object(concat(kinds[x], "; position = [", x, ", 0, 0]"));
    for (const auto& [x, name] : {std::pair(1, "box 2"), {2, "box 3 #2"}, {3, "a 4/two"}, {4, "box 4"}, {7, "box 8"}})
        original += concat("[[light]]\nparent = '", name, "'\ncolor = [0.", x, ", 0, 0]\n");

    for (unsigned seed = 0; seed < 20; ++seed) {
        openText(original);
        const Hierarchy& objects = bench.objects();
        Dice dice(seed);
        for (int i = 0; i < 7; ++i) {
            const auto id = static_cast<ObjectId>(dice.below(tableCountOf(objects)));
            const Address table = addressOf(objects, id);
            const std::string name = concat("box ", 1 + dice.below(8));
            const std::size_t choice = dice.below(3);
            if (choice == 0) {
                ASSERT_TRUE(bench.session.deleteObject(id)) << bench.status.problem;
            } else if (choice == 1 && !bench.session.source().has(table / "model")) {
                ASSERT_TRUE(bench.session.edit([&](SceneSource& source) { setKey(source, table, "shape", "'disc'"); }))
                    << bench.status.problem;
            } else if (!bench.session.edit([&](SceneSource& source) { rename(source, objects, id, name); })) {
                ASSERT_TRUE(holds(bench.status.problem, "duplicate name")) << bench.status.problem;
            }

            for (ObjectId place = 0; place < tableCountOf(objects); ++place)
                ASSERT_EQ(nameOfTable(bench.session.source(), place), objects[place].name);
            for (std::size_t light = 0; light < bench.session.source().countAt(top() / "light"); ++light) {
                const Light& read = bench.scene().lights[light];
                ASSERT_NEAR(placeOf(read.parent).x, 10 * read.color.r, 1e-4) << seed << '\n' << text();
            }
        }
    }
}

TEST_F(Editing, ANewObjectDoesNotInheritThePoseOfOneThatWasUndone) {
    openText(threeUnnamedBoxes());
    addShape(bench, "cone");
    tap("Right");
    tap("Ctrl+z", 2);
    addWallMirror(bench);
    const std::string before = text();
    tap("Delete");
    EXPECT_EQ(text(), before);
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

TEST_F(Editing, AnEditThatMakesNoSceneChangesNothing) {
    openText(arm());
    EXPECT_FALSE(bench.session.edit([&](SceneSource& source) { rename(source, bench.objects(), 0, "hand"); }));
    EXPECT_TRUE(holds(bench.status.problem, "duplicate name"));
    EXPECT_EQ(text(), arm());
}

TEST_F(Editing, AnEditReadsNoModelAgainAndAChangedModelKeepsTheEdits) {
    folder.write("a.obj", triangle);
    openText(object("model = 'a.obj'"));
    const auto mesh = bench.objects()[0].mesh;
    for (const char* key : {"Tab", "Right"}) tap(key);
    EXPECT_EQ(bench.objects()[0].mesh, mesh);
    folder.write("a.obj", concat(triangle, "v 1 1 1\nf 2 4 3\n"));
    EXPECT_TRUE(poll());
    EXPECT_EQ(bench.objects()[0].mesh->triangleCount(), 2U);
    EXPECT_GT(placeOf(0).x, 0);
}

TEST_F(Editing, ANewSceneTakesAModelOfAnySizeAndShowsItInAWallMirror) {
    openText(arm());
    tap("Ctrl+n");
    addModel(bench, folder.write("big.obj", "v 900 100 0\nv 1500 100 0\nv 900 800 50\nf 1 2 3\n"));
    EXPECT_NEAR(bench.objects().boundsOf(1).low.y, 0, 1e-3);
    EXPECT_NEAR(bench.objects().boundsOf(1).radius(), 1.2, 0.05);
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
    EXPECT_TRUE(!hasQuit && bench.session.hasUnsavedWork() && bench.settings().reflections);
    for (const char* key : {"2", "Enter"}) tap(key);
    EXPECT_EQ(bench.status.title, "crates.toml");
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
    EXPECT_TRUE(bench.session.hasUnsavedWork() && holds(bench.status.problem, "changed on disk"));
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
        selectObject(bench, 0);
        for (const char* key : {"Shift+Right", "Ctrl+s"}) tap(key);
        EXPECT_EQ(contentsOf(file), original);
        EXPECT_EQ(openScene->file(), file.stem().concat("-0001.toml"));
        EXPECT_TRUE(match(pictureOfFile(openScene->file()), screen()));
        tap("Ctrl+z");
        saveAs("deep/again.toml");
        EXPECT_TRUE(match(pictureOfFile("deep/again.toml"), pictureOfFile(file)));
        fs::remove("deep/again.toml");
    }
}

TEST_F(Editing, TheOutlineFoldsSearchesAndOpensToTheSelection) {
    openText(arm() + object("shape = 'box'; repeat = [9, 1, 1]"));
    Outline outline;
    EXPECT_EQ(outline.rowsFor(bench.session, "").size(), 4U);
    outline.toggleBranch(bench.session, 0);
    EXPECT_EQ(outline.rowsFor(bench.session, "").size(), 3U);
    EXPECT_EQ(outline.rowsFor(bench.session, "AND").at(0).object, 1U);
    selectObject(bench, 1);
    EXPECT_EQ(outline.rowsFor(bench.session, "").at(1).depth, 1);
}

}  // namespace
}  // namespace mirrorlab
