// The calls of <mirrorlab/game.hpp>.
#include <chrono>
#include <thread>

#include "tests/support/games.hpp"

namespace mirrorlab {
namespace {

class Games : public GameTest {
protected:
    static Point3 at(Vec3 v) { return origin + v; }

    const std::string stage = camera({2.5, 3, 7}, {0, 0.8, 0}) +
                              object("name = 'floor'; shape = 'rectangle'; size = [8, 6]; material.reflectivity = 0.5");
    const std::string figure = object("name = 'figure'; model = 'figure.glb'; clip = 'stand'");
};

TEST_F(Games, AbsoluteAndIncrementalTransformsMix) {
    startFrom("");
    const Entity box = game->add("box");
    box.set("scale", 2);
    box.turn({0, 90, 0});
    box.move({0, 0, 3});
    box.turn({0, 50, 0});
    EXPECT_TRUE(isNear(at(box.position()), {3, 0, 0}));
    EXPECT_TRUE(isNear(at(box.rotation()), {0, 140, 0}));
    box.setPosition({1, 2, 3});
    EXPECT_TRUE(isNear(at(box.worldPosition()), {1, 2, 3}));

    Dice dice(3);
    const Entity other = game->add("group");
    Matrix product;
    for (int i = 0; i < 4; ++i) {
        const Matrix step = rotationXYZ(dice.vector(180)) * translation(dice.vector(2));
        other.transform(step);
        product = step * product;
    }
    const Matrix shear = dice.affine() * dice.affine();
    other.transform(shear);
    EXPECT_TRUE(isNear(other.toWorld(), shear * product, 1e-7));
}

TEST_F(Games, ACopyIsAnEntityOfItsOwn) {
    startFrom(object("name = 'coin'; shape = 'sphere'; position = [1, 0, 0]; repeat = [3, 1, 1]; spacing = 2") +
              object("name = 'shine'; parent = 'coin'; shape = 'box'"));
    const std::vector<Entity> coins = game->findAll("coin");
    ASSERT_EQ(coins.size(), 3U);
    EXPECT_EQ(coins[2].position(), (Vec3{5, 0, 0}));
    coins[2].move({0, 1, 0});
    EXPECT_EQ(coins[2].worldPosition(), (Vec3{5, 1, 0}));
    coins[0].remove();
    EXPECT_EQ(game->findAll("shine").size(), 2U);
    for (const Entity coin : game->findAll("coin")) coin.remove();
    EXPECT_TRUE(game->findAll("coin").empty());
    EXPECT_FALSE(coins[1].exists());
    EXPECT_EQ(running().scene().objects.meshCount(), 0U);
}

TEST_F(Games, RepeatMakesCopiesOfWhatTheObjectIsAtTheEndOfTheStep) {
    startFrom(stage);
    const Entity post = game->add("cone");
    post.set("repeat", {4, 1, 1});
    run(1);
    post.set("repeat", {2, 1, 2});
    post.set("spacing", 1.5);
    post.set("material.color", {1, 0, 0});
    game->add("sphere").setParent(post);
    EXPECT_TRUE(
        match(pictureOfGame(),
              pictureOfText(
                  stage +
                  object("name = 'p'; shape = 'cone'; repeat = [2, 1, 2]; spacing = 1.5; material.color = [1, 0, 0]") +
                  object("parent = 'p'; shape = 'sphere'"))));
}

TEST_F(Games, BoxesTurnWithTheirObjects) {
    startFrom(stage + figure);
    const Entity rod = game->add("box");
    rod.set("size", {4, 0.1, 0.1});
    rod.setPosition({0, 5, 0});
    rod.setRotation({0, 45, 0});
    const Entity group = game->add("group");
    const Entity ball = game->add("sphere");
    ball.setParent(group);
    ball.set("radius", 0.2);
    ball.setPosition({1, 5, 1});
    EXPECT_FALSE(rod.touches(ball));
    ball.setPosition({1, 5, -1});
    EXPECT_TRUE(rod.touches(ball));
    EXPECT_TRUE(group.touches(rod));
    EXPECT_FALSE(ball.touches(game->find("figure")));
    ball.setPosition({0, 0.1, 0});
    EXPECT_TRUE(ball.touches(game->find("figure")));
    EXPECT_TRUE(ball.touches(game->find("floor")));
}

TEST_F(Games, AClipStartsFromItsBeginningAndBlendsFromThePoseBefore) {
    startFrom(figure + object("name = 'ring'; parent = 'figure'; joint = 'right_hand'"));
    run(47);
    const Entity ring = game->find("ring");
    const Vec3 before = ring.worldPosition();
    game->find("figure").play("wave");
    EXPECT_TRUE(isNear(at(ring.worldPosition()), at(before), 1e-6));
    run(30);

    Scene twin = sceneOf(object("name = 'figure'; model = 'MODELS/figure.glb'; clip = 'wave'") +
                         object("parent = 'figure'; joint = 'right_hand'"))
                     .scene;
    twin.setTime(0.5);
    EXPECT_TRUE(isNear(at(ring.worldPosition()), twin.objects.objectToWorld(1).position(), 1e-6));
    EXPECT_GT(length(ring.worldPosition() - before), 0.3);
}

TEST_F(Games, WhatHangsOnAJointStaysThereWhileItsModelChanges) {
    startFrom(stage);
    const Entity walker = game->add("figure.glb");
    const Entity torch = game->add("sphere");
    const Entity light = game->add("light");
    for (const Entity carried : {torch, light}) {
        carried.setParent(walker);
        carried.set("joint", "right_hand");
    }
    torch.set("radius", 0.1);
    torch.set("material.unlit", true);
    run(1);
    walker.set("clip", "wave");
    walker.set("materials.coat.color", {0, 1, 0});
    walker.set("parts.head.scale", 2);
    run(20);
    const std::string onHand = "parent = 'w'\njoint = 'right_hand'\n";
    EXPECT_TRUE(match(pictureOfGame(),
                      pictureOfText(stage + "[[light]]\n" + onHand +
                                    object("name = 'w'; model = 'figure.glb'; clip = 'wave'; materials.coat.color = "
                                           "[0, 1, 0]; parts.head.scale = 2") +
                                    object("shape = 'sphere'; radius = 0.1; material.unlit = true") + onHand)));
}

TEST_F(Games, ANamedMaterialChangesForAllAndAnObjectsOwnForOne) {
    const auto level = [&](const char* gold, const char* second) {
        return concat("material.gold.color = ", gold, '\n', stage, object("shape = 'box'; material = 'gold'"),
                      object(concat("name = 'b'; shape = 'box'; position = [2, 0, 0]; material = ", second)));
    };
    startFrom(level("[1, 1, 0]", "'gold'"));
    game->find("b").set("material.unlit", true);
    game->set("material.gold.color", {0, 0, 1});
    EXPECT_TRUE(match(pictureOfGame(), pictureOfText(level("[0, 0, 1]", "{ color = [1, 1, 0], unlit = true }"))));
}

TEST_F(Games, AMeshFromCodeIsDrawnAsOneFromAFile) {
    startFrom(stage);
    game->addMesh({{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}, {1, 1, -2}}, {{0, 1, 2, 3}, {1, 4, 2}})
        .set("material.color", {1, 0, 0});
    folder.write("a.obj", "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nv 1 1 -2\nf 1 2 3 4\nf 2 5 3\n");
    EXPECT_TRUE(match(pictureOfGame(), pictureOfText(stage + object("model = 'a.obj'; material.color = [1, 0, 0]"))));
}

TEST_F(Games, ACameraKeepsItsViewWhenItsObjectGoes) {
    startFrom("[camera]\nparent = 'car'\nposition = [0, 1, 5]\nlook_at = 'car'\n[[light]]\nparent = 'car'\n" +
              object("name = 'car'; shape = 'box'; position = [7, 0, 0]"));
    game->find("car").set("name", "van");
    game->find("van").remove();
    game->add("box");
    run(1);
    EXPECT_TRUE(isNear(running().scene().camera.eye(), {7, 1, 5}));
    EXPECT_TRUE(isNear(running().scene().camera.target(), {7, 0, 0}));
    EXPECT_FALSE(running().scene().light(0).source.isPoint());

    const Entity second = game->add("camera");
    second.setPosition({0, 9, 1});
    game->lookThrough(second);
    game->set("camera.fov", 20);
    run(1);
    EXPECT_TRUE(isNear(running().scene().camera.eye(), {0, 9, 1}));
    EXPECT_EQ(running().scene().camera.fov.value, 20);
}

TEST_F(Games, RaysAndBeamsFollowMirrors) {
    startFrom("settings.light_bounces = 1\n" + camera({0, 0, 9}, origin) +
              "[[light]]\nname = 'spot'\nposition = [-5, 0, 0]\ndirection = [1, 0, 0]\nangle = 3\n" +
              object("name = 'mirror'; shape = 'disc'; rotation = [90, -135, 0]; material.reflectivity = 1; "
                     "material.double_sided = true") +
              object("name = 'door'; shape = 'box'; position = [0, 0, -4]") +
              object("name = 'haze'; shape = 'box'; position = [-2, 0, 0]; material.opacity = 0.3"));
    const Entity spot = game->find("spot");
    const Entity mirror = game->find("mirror");
    std::vector<Game::Hit> hits = game->castRay({-5, 0, 0}, {1, 0, 0});
    ASSERT_EQ(hits.size(), 2U);
    EXPECT_EQ(hits[0].entity, mirror);
    EXPECT_EQ(hits[1].entity, game->find("door"));
    EXPECT_TRUE(isNear(at(hits[1].point), {0, 0, -3.5}, 1e-4));
    EXPECT_TRUE(game->castRay({-5, 0, 0}, {1, 0, 0}, mirror).empty());

    EXPECT_TRUE(spot.reaches({-1, 0, 0}));
    EXPECT_FALSE(spot.reaches({2, 0, 0}));
    EXPECT_FALSE(spot.reaches(hits[1].point));
    EXPECT_TRUE(spot.beamReaches(hits[1].point));
    EXPECT_FALSE(spot.beamReaches({0, 0, -6}));
    spot.turn({0, 30, 0});
    EXPECT_FALSE(spot.beamReaches(hits[1].point));

    running().aspect = 1;
    running().pointer = {0.5 - 2 / (18 * std::tan(pi / 8)), 0.5};
    EXPECT_EQ(game->underPointer().value_or(Game::Hit{}).entity, game->find("haze"));
}

TEST_F(Games, AScriptHoldsAKeyForExactlyItsSteps) {
    startFrom("");
    int stepsDown = 0;
    int presses = 0;
    game->onUpdate([&](double /*seconds*/) { stepsDown += game->isDown("Left") ? 1 : 0; });
    game->onKey("Left", [&] { ++presses; });
    running().setScript(
        readKeyScript(folder.write("keys.txt", "\xEF\xBB\xBF# a test\r\n1 Left\r\n\r\n0.1\tLeft 0.2  # held\r\n")));
    run(120);
    EXPECT_EQ(stepsDown, 12 + 1);
    EXPECT_EQ(presses, 2);
    EXPECT_EQ(game->time(), 2);

    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"0,5 Left", "keys.txt:2: '0,5' is not a number from 0 up; write a point"},
             {"1 left", "did you mean 'Left'?"},
             {"Left", "a line is"}}) {
        const fs::path script = folder.write("keys.txt", '\n' + line);
        EXPECT_TRUE(holds(mistakeIn([&] { readKeyScript(script); }), cause));
    }
}

TEST_F(Games, StepsThatCannotKeepUpAreDropped) {
    startFrom("");
    running().catchUp(3600);
    EXPECT_LE(game->time(), 0.25);
    game->onUpdate([](double /*seconds*/) { std::this_thread::sleep_for(std::chrono::milliseconds(120)); });
    const double before = game->time();
    running().catchUp(0.25);
    running().catchUp(0);
    running().catchUp(0);
    EXPECT_LT(game->time() - before, 2.5 / 60);
}

TEST_F(Games, TheNextLevelTakesThePlaceOfAllEntities) {
    startFrom(stage + figure);
    const Entity old = game->find("floor");
    const std::string next = "fog.density = 0.2\n" + stage + object("shape = 'cone'; spin = [40, 0, 0]");
    run(30);
    game->load(toText(folder.write("next.toml", next)));
    EXPECT_FALSE(old.exists());
    EXPECT_NE(game->find("floor"), old);
    EXPECT_TRUE(match(pictureOfGame(), pictureOfText(next)));
}

TEST_F(Games, AMistakeIsNamed) {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    Entity box;
    const std::vector<std::pair<std::function<void()>, std::string>> mistakes{
        {[&] { game->find("flor"); }, "nothing is named 'flor'; did you mean 'floor'?"},
        {[&] { game->findAll("flor"); }, "did you mean 'floor'?"},
        {[&] { game->add("shpere"); }, "did you mean 'sphere'?"},
        {[&] { game->add("nothing.obj"); }, "cannot find the model 'nothing.obj'"},
        {[&] { game->load("nothing.toml"); }, "nothing.toml"},
        {[&] { box.set("sise", 1); }, "did you mean 'size'?"},
        {[&] {
             box.set("material.colour", {1, 0, 0});
         },
         "did you mean 'color'?"},
        {[&] { box.set("material.opacity", 2); }, "'opacity' must be from 0 to 1"},
        {[&] { box.set("size", "large"); }, "'size' must be"},
        {[&] { box.set("scale", 0); }, "must not be zero"},
        {[&] { box.set("name", "floor"); }, "duplicate name"},
        {[&] {
             box.set("repeat", {1000, 1000, 1});
         },
         "limit of 200,000"},
        {[&] { game->set("fog.densty", 1); }, "did you mean 'density'?"},
        {[&] { game->set("settings.bounce", 1); }, "did you mean 'bounces'?"},
        {[&] { game->set("camera.fov", 400); }, "'fov' must be"},
        {[&] {
             box.set("size", {1, nan, 1});
         },
         "not finite"},
        {[&] {
             box.setPosition({nan, 0, 0});
         },
         "not finite"},
        {[&] {
             box.move({0, infinity, 0});
         },
         "not finite"},
        {[&] {
             box.turn({nan, 0, 0});
         },
         "not finite"},
        {[&] {
             box.transform(scaling({1, 0, 1}));
         },
         "squashes"},
        {[&] { game->castRay({}, {}); }, "direction of zero"},
        {[&] {
             game->addMesh({{}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 3}});
         },
         "names vertex 3"},
        {[&] { game->find("figure").play("wlak"); }, "did you mean 'walk'?"},
        {[&] { box.play("walk"); }, "has no 'model'"},
        {[&] { box.reaches({}); }, "reaches needs a light"},
        {[&] { game->isDown("left"); }, "did you mean 'Left'?"},
        {[&] { game->onKey("W", [] {}); }, "did you mean 'w'?"},
        {[&] { Entity().remove(); }, "an empty Entity"},
        {[&] { box.setParent(box); }, "circle"},
        {[&] {
             box.setParent(game->find("floor"));
             game->find("floor").setParent(box);
         },
         "circle"},
        {[&] {
             box.remove();
             game->add("box");
             box.position();
         },
         "after it was removed"},
        {[&] {
             for (int i = 0; i < 9; ++i) game->add("light");
         },
         "limit of 8 lights"}};
    for (const auto& [mistake, cause] : mistakes) {
        startFrom(stage + figure);
        box = game->add("box");
        EXPECT_TRUE(holds(mistakeIn(mistake), cause));
    }
}

}  // namespace
}  // namespace mirrorlab
