// A scene that has been changed by calls is the scene that a file with the same objects gives.
#include <map>
#include <stdexcept>

#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

/// Makes each change twice: to a scene, and to the text of a file.
class SceneChanges : public PictureTest {
protected:
    struct Thing {
        std::string keys;
        std::string parent;
        Vec3 position;
    };

    SceneChanges() {
        for (int i = 0; i < 12; ++i) things[concat("old", i)] = {kinds[0], "", dice.vector(3)};  // to be batched
        things["carrier"] = {"spin = [0, 0, 0]", "", {0, 1, 0}};
        things["floor"] = {
            "shape = 'rectangle'; size = 12; material = { reflectivity = 0.3, shading = 'gouraud' }", "", {0, -3.6, 0}};
        changed = read();
    }

    static std::string tableOf(const std::string& name, const Thing& thing) {
        const std::string parent = thing.parent.empty() ? "" : concat("; parent = '", thing.parent, "'");
        return object(concat("name = '", name, "'; ", thing.keys, "; position = ", toToml(thing.position), parent));
    }

    LoadedScene read() const {
        std::string text = camera({2, 5, 12}, origin) + "[[light]]\ndirection = [1, -2, -1]\ncolor = [0.3, 0.3, 0.3]\n";
        if (things.contains("carrier")) text += "[[light]]\nposition = [0, 0, 0]\nparent = 'carrier'\n";
        for (const auto& [name, thing] : things) text += tableOf(name, thing);
        return sceneOf(text);
    }

    ObjectId idOf(const std::string& name) const {
        for (const ObjectId id : changed.scene.objects.family(noObject))
            if (changed.scene.objects[id].name == name) return id;
        return noObject;
    }

    /// Not the floor.
    std::string anyName() {
        const std::string name =
            std::next(things.begin(), static_cast<std::ptrdiff_t>(dice.below(things.size())))->first;
        return name == "floor" ? "" : name;
    }

    void add(const std::string& name) {
        Thing thing{kinds[dice.below(kinds.size())], "", dice.vector(3)};
        Object object = sceneOf("[[light]]\ndirection = [0, -1, 0]\n" + tableOf(name, thing)).scene.objects[0];
        if (dice.below(3) == 0) thing.parent = anyName();
        object.parent = idOf(thing.parent);
        changed.scene.add(object);
        things[name] = thing;
    }

    void move(const std::string& name) {
        things[name].position = dice.vector(3);
        changed.scene.setPose(idOf(name), read().scene.objects[placeInFile(name)].pose);
    }

    void remove(const std::string& name) {
        const ObjectId id = idOf(name);
        for (const ObjectId member : changed.scene.objects.family(id)) things.erase(changed.scene.objects[member].name);
        changed.scene.remove(id);
    }

    ObjectId placeInFile(const std::string& name) const {
        return static_cast<ObjectId>(std::distance(things.begin(), things.find(name)));
    }

    const std::vector<std::string> kinds{
        "shape = 'box'; material = { color = [1, 0.3, 0.2], shading = 'gouraud' }",
        "shape = 'cone'; spin = [40, 0, 0]; material.shading = 'gouraud'",
        "shape = 'rectangle'; size = 3; material = { color = [0.2, 1, 0.3], shading = 'gouraud' }",
        "shape = 'disc'; rotation = [70, 0, 0]; material = { reflectivity = 0.8, ripple = 0.2, shading = 'gouraud' }"};
    Dice dice{7};
    std::map<std::string, Thing> things;
    LoadedScene changed;
};

TEST_F(SceneChanges, GiveThePictureOfTheSameSceneFromAFile) {
    for (int round = 0; round < 12; ++round) {
        for (int i = 0; i < 3; ++i) add(concat("new", round, '-', i));
        if (things.contains("carrier")) move("carrier");
        const std::string toMove = round == 0 ? "old0" : anyName();  // at first, out of a batch that is whole
        if (!toMove.empty()) move(toMove);
        const std::string toRemove = round == 8 ? "carrier" : anyName();
        if (round > 0 && things.contains(toRemove)) remove(toRemove);
        changed.scene.refresh();

        LoadedScene fromFile = read();
        EXPECT_EQ(changed.scene.objects.meshCount(), fromFile.scene.objects.meshCount()) << round;
        EXPECT_EQ(changed.scene.hasRipples(), fromFile.scene.hasRipples()) << round;
        for (LoadedScene* loaded : {&changed, &fromFile}) loaded->scene.setTime(1);
        // A batch's shadow has a bias of its own, and the two scenes have different batches.
        for (const std::string_view setting : {"shadows=false", "visibility=objects"})
            EXPECT_TRUE(match(pictureOf(changed, {setting}), pictureOf(fromFile, {setting}))) << round << setting;
        changed.scene.setTime(0);
    }
}

TEST(SceneLayers, ARugFindsItsFloorUnderHundredsOfThings) {
    const Scene scene =
        sceneOf(object("shape = 'box'; size = 0.1; position = [-1, 0.05, -1]; repeat = [20, 1, 20]; spacing = 0.1") +
                object("name = 'rug'; shape = 'rectangle'; size = 3") +
                object("shape = 'rectangle'; size = 90; position = [40, 0, 40]"))
            .scene;
    const std::vector<ObjectId> all = scene.objects.family(noObject);
    EXPECT_EQ(countIf(all, [&](ObjectId id) { return scene.layers.of(id).number > 0; }), 1);
}

TEST(SceneLayers, FollowWhatIsMovedAddedAndRemoved) {
    Scene scene = sceneOf(object("shape = 'rectangle'; size = 4") + object("shape = 'rectangle'; size = 2") +
                          object("shape = 'rectangle'; size = 1"))
                      .scene;
    const ObjectId rug = 1;
    const ObjectId mat = 2;
    const Object sameRug = scene.objects[rug];
    const auto layerOfMat = [&] {
        scene.refresh();
        return scene.layers.of(mat).number / Layers::spacing;
    };
    EXPECT_EQ(layerOfMat(), 2);
    Pose raised;
    raised.position = {0, 1, 0};
    scene.setPose(rug, raised);
    EXPECT_EQ(layerOfMat(), 1);
    scene.add(sameRug);
    EXPECT_EQ(layerOfMat(), 2);
    scene.remove(0);
    EXPECT_EQ(layerOfMat(), 1);
}

TEST_F(SceneChanges, ThingsThatComeAndGoTakeNoMoreRoom) {
    const Object box = changed.scene.objects[idOf("old0")];
    const ObjectId before = changed.scene.objects.size();
    for (int i = 0; i < 1000; ++i) {
        const ObjectId id = changed.scene.add(box);
        changed.scene.refresh();
        changed.scene.remove(id);
    }
    EXPECT_EQ(changed.scene.objects.size(), before + 1);
    EXPECT_THROW(planOf(changed), std::logic_error) << "it has not been refreshed";
}

}  // namespace
}  // namespace mirrorlab
