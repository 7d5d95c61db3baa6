// Edits of a scene's text, and undoing them, without the window.
#include "edit/key_edits.hpp"
#include "edit/object_edits.hpp"
#include "io/scene/scene_keys.hpp"
#include "io/scene/toml_text.hpp"
#include "tests/support/bench.hpp"

namespace mirrorlab {
namespace {

class Editing : public Bench {
protected:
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
    folder.write("a.obj", concat("o one\n", oneTriangle, "o two\nv 0 0 1\nf 1 2 4\n"));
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
            bench.status.problems.clear();
            editAtRandom(dice);
            ASSERT_TRUE(!holds(problems(), "Not changed") || holds(problems(), "must be") ||
                        holds(problems(), "cycle") || holds(problems(), "limit of 8"))
                << problems() << text();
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

TEST_F(Editing, AnEditThatMakesNoSceneChangesNothing) {
    openText(arm());
    EXPECT_FALSE(bench.session.edit([&](SceneSource& source) { rename(source, bench.objects(), 0, "hand"); }));
    EXPECT_TRUE(holds(problems(), "duplicate name"));
    EXPECT_EQ(text(), arm());
    tap("Tab");
    EXPECT_EQ(problems(), "") << "the complaint goes with the next command";
}

TEST_F(Editing, AnEditReadsNoModelAgainAndAChangedModelKeepsTheEdits) {
    folder.write("a.obj", oneTriangle);
    openText(object("model = 'a.obj'"));
    const auto mesh = bench.objects()[0].mesh;
    for (const char* key : {"Tab", "Right"}) tap(key);
    EXPECT_EQ(bench.objects()[0].mesh, mesh);
    folder.write("a.obj", concat(oneTriangle, "v 1 1 1\nf 2 4 3\n"));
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

TEST_F(Editing, AWarningGoesWhenItsCauseIsMended) {
    openText(object("shape = 'sphere'; height = 2; material.texture = 'late.png'"));
    EXPECT_TRUE(holds(problems(), "height"));
    bench.session.edit([](SceneSource& source) { source.remove(top() / "object" / 0U / "height"); });
    EXPECT_TRUE(holds(problems(), "late.png"));
    fs::copy_file(inSource("models/crate.png"), "late.png");
    poll();
    EXPECT_EQ(problems(), "");
}

TEST_F(Editing, EveryOrderOfAModelsTablesCanBeEdited) {
    folder.write("a.obj", concat("o one\n", oneTriangle, "o two\nv 0 0 1\nf 1 2 4\n"));
    std::array<std::string, 4> tables{"[[light]]\n", "[object.parts.one.material]\ncolor = [1, 0, 0]\n",
                                      "[object.parts.one]\nscale = 2\n", "[object.material]\nunlit = true\n"};
    std::sort(tables.begin(), tables.end());
    do {
        openText(concat("[[object]]\nmodel = 'a.obj'\n", tables[0], tables[1], tables[2], tables[3]));
        for (ObjectId id = 0; id < 3; ++id) {
            selectObject(bench, id);
            tap("Right");
            ASSERT_GT(bench.objects()[id].pose.position.x, 0) << problems() << text();
        }
        selectObject(bench, 0);
        tap("Ctrl+d");
        ASSERT_TRUE(bench.session.deleteObject(0)) << problems() << text();
        ASSERT_EQ(bench.objects()[1].pose.scale.x * bench.objects()[2].pose.scale.x, 2) << text();
    } while (std::next_permutation(tables.begin(), tables.end()));
}

}  // namespace
}  // namespace mirrorlab
