// An edit never mistakes one object for another.
#include "edit/key_edits.hpp"
#include "edit/object_edits.hpp"
#include "edit/object_names.hpp"
#include "tests/support/bench.hpp"

namespace mirrorlab {
namespace {

using LastingIds = Bench;

TEST_F(LastingIds, PutBackNeverTakesAnotherObjectsPose) {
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

TEST_F(LastingIds, TheSelectionStaysWithItsObjectWhenADeletionIsUndone) {
    openText(threeUnnamedBoxes());
    selectObject(bench, 0);
    tap("Shift+Delete");
    selectObject(bench, 1);
    tap("Ctrl+z");
    EXPECT_EQ(bench.session.selectedObject(), 2U);
}

TEST_F(LastingIds, ALightKeepsItsUnnamedParentWhenAnEarlierObjectIsDeleted) {
    openText(threeUnnamedBoxes() + "[[light]]\nparent = 'box 2'\n");
    selectObject(bench, 0);
    tap("Shift+Delete");
    EXPECT_TRUE(isNear(bench.scene().light(0).source.point(), {3, 0, 0}));
}

TEST_F(LastingIds, ALightKeepsItsUnnamedParentWhenThatGetsAnotherShape) {
    openText(threeUnnamedBoxes() + "[[light]]\nparent = 'box 2'\n");
    EXPECT_TRUE(
        bench.session.edit([](SceneSource& source) { setKey(source, top() / "object" / 1U, "shape", "'cone'"); }));
    EXPECT_TRUE(isNear(bench.scene().light(0).source.point(), {3, 0, 0}));
}

TEST_F(LastingIds, ALightKeepsItsParentWhenAnotherObjectComesToHaveThatName) {
    openText(threeUnnamedBoxes() + "[[light]]\nparent = 'box 2'\n");
    EXPECT_TRUE(bench.session.edit([&](SceneSource& source) { rename(source, bench.objects(), 0, "box 2"); }));
    EXPECT_TRUE(isNear(bench.scene().light(0).source.point(), {3, 0, 0}));
}

TEST_F(LastingIds, NoEditMovesALightToAnotherParent) {
    folder.write("a.obj", concat("o one\n", oneTriangle, "o two\nv 0 0 1\nf 1 2 4\n"));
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
                ASSERT_TRUE(bench.session.deleteObject(id)) << problems();
            } else if (choice == 1 && !bench.session.source().has(table / "model")) {
                ASSERT_TRUE(bench.session.edit([&](SceneSource& source) { setKey(source, table, "shape", "'disc'"); }))
                    << problems();
            } else if (!bench.session.edit([&](SceneSource& source) { rename(source, objects, id, name); })) {
                ASSERT_TRUE(holds(problems(), "duplicate name")) << problems();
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

TEST_F(LastingIds, ANewObjectDoesNotInheritThePoseOfOneThatWasUndone) {
    openText(threeUnnamedBoxes());
    addShape(bench, "cone");
    tap("Right");
    tap("Ctrl+z", 2);
    addWallMirror(bench);
    const std::string before = text();
    tap("Delete");
    EXPECT_EQ(text(), before);
}

}  // namespace
}  // namespace mirrorlab
