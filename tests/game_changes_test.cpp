// Whatever a program changes, its picture is that of the same scene read from a file.
#include <list>

#include "tests/support/games.hpp"

namespace mirrorlab {
namespace {

/// Makes random changes to a game, and keeps the text of a scene file in step with them.
class RandomChanges : public GameTest, public testing::WithParamInterface<unsigned> {
protected:
    using TomlKeys = std::map<std::string, std::string>;

    struct Thing {
        Entity entity;
        std::string name;
        TomlKeys keys{};
        const Thing* parent = nullptr;
    };

    static std::string lines(const TomlKeys& keys) {
        std::string text;
        for (const auto& [key, value] : keys) text += concat(key, " = ", value, '\n');
        return text;
    }

    std::string twin() const {
        std::string text = lines(scenery) + "[[light]]\nname = 'sun'\n" + lines(light);
        for (const Thing& thing : things) {
            text += concat("[[object]]\nname = '", thing.name, "'\n", lines(thing.keys));
            if (thing.parent != nullptr) text += concat("parent = '", thing.parent->name, "'\n");
        }
        return text;
    }

    template <class Target>
    static void set(Target& target, TomlKeys& keys, const std::string& key, Vec3 value) {
        target.set(key, value);
        keys[key] = fmt::format("[{}, {}, {}]", value.x, value.y, value.z);
    }
    template <class Target>
    static void set(Target& target, TomlKeys& keys, const std::string& key, double value) {
        target.set(key, value);
        keys[key] = fmt::format("{}", value);
    }

    Vec3 color() { return dice.vector(0.5) + Vec3{0.5, 0.5, 0.5}; }
    Vec3 place() { return dice.vector(2.5) + Vec3{0, 1.5, 0}; }
    Thing& anyThing() {
        return *std::next(things.begin(), static_cast<std::ptrdiff_t>(2 + dice.below(things.size() - 2)));
    }

    static bool carries(const Thing& head, const Thing* thing) {
        while (thing != nullptr && thing != &head) thing = thing->parent;
        return thing != nullptr;
    }

    void add() {
        constexpr std::array kinds{"box", "sphere", "cone", "rectangle", "disc", "pawn.obj"};
        const std::string kind = kinds[dice.below(kinds.size())];
        const Entity entity = game->add(kind);
        Thing& thing = things.emplace_back(Thing{entity, entity.name()});
        thing.keys[kind == "pawn.obj" ? "model" : "shape"] = "'" + kind + "'";
        // Some lie exactly on the floor.
        const Vec3 position = dice.below(3) == 0 ? Vec3{dice.between(-2, 2), 0, dice.between(-2, 2)} : place();
        set(thing.entity, thing.keys, "position", position);
        set(thing.entity, thing.keys, "material.color", color());
    }

    void remove(Thing& head) {
        head.entity.remove();
        std::set<const Thing*> family;
        for (const Thing& thing : things)
            if (carries(head, &thing)) family.insert(&thing);
        things.remove_if([&](const Thing& thing) { return family.contains(&thing); });
    }

    void moveAndTurn(Thing& thing) {
        thing.entity.turn(dice.vector(60));
        thing.entity.move(dice.vector(0.7));
        const Vec3 position = thing.entity.position();
        const Vec3 rotation = thing.entity.rotation();
        thing.keys["position"] = fmt::format("[{}, {}, {}]", position.x, position.y, position.z);
        thing.keys["rotation"] = fmt::format("[{}, {}, {}]", rotation.x, rotation.y, rotation.z);
    }

    void changeSomething() {
        if (things.size() < 6) return add();
        Thing& thing = anyThing();
        Thing& other = anyThing();
        Thing& wall = *std::next(things.begin());
        const Entity sun = game->find("sun");
        switch (dice.below(14)) {
            case 0:
            case 1: return add();
            case 2: return remove(thing);
            case 3:
            case 4: return moveAndTurn(thing);
            case 5: return set(thing.entity, thing.keys, "scale", dice.scale() * 0.6);
            case 6: return set(thing.entity, thing.keys, "material.reflectivity", dice.below(2) == 0 ? 0 : 0.7);
            case 7: return set(thing.entity, thing.keys, "material.opacity", dice.below(2) == 0 ? 1 : 0.5);
            case 8: return set(thing.entity, thing.keys, "spin", dice.vector(90));
            case 9: return set(wall.entity, wall.keys, "material.reflectivity", dice.below(2) == 0 ? 0 : 0.9);
            case 10:
                return set(sun, light, dice.below(3) == 0 ? "position" : "direction",
                           dice.vector(0.6) + Vec3{0, 1, 0} * (dice.below(2) == 0 ? 4 : -1));
            case 11: return set(*game, scenery, "fog.density", dice.between(0, 0.1));
            case 12: return set(*game, scenery, dice.below(2) == 0 ? "sky.zenith" : "ambient", color() * 0.3);
            default:
                if (carries(thing, &other)) return;
                thing.entity.setParent(other.entity);
                thing.parent = &other;
        }
    }

    Dice dice{GetParam()};
    TomlKeys scenery{
        {"camera.position", "[3, 4, 9]"}, {"camera.look_at", "[0, 1, 0]"}, {"settings.light_bounces", "1"}};
    // Light that is brighter than white is cut down at another moment in a batch, so this one stays below that.
    TomlKeys light{{"direction", "[-0.5, -1, -0.6]"}, {"color", "[0.4, 0.4, 0.4]"}};
    std::list<Thing> things;
};

TEST_P(RandomChanges, LeaveThePictureOfTheFile) {
    things.push_back({{}, "floor", {{"shape", "'rectangle'"}, {"size", "[9, 8]"}, {"material.reflectivity", "0.4"}}});
    things.push_back({{}, "wall", {{"shape", "'box'"}, {"size", "[8, 4, 0.2]"}, {"position", "[0, 2, -3.5]"}}});
    for (int i = 0; i < 12; ++i)
        things.push_back({{},
                          concat("crate ", i),
                          {{"shape", "'box'"}, {"size", "0.4"}, {"position", concat('[', 0.5 * i - 3, ", 0.2, 2]")}}});
    startFrom(twin());
    ASSERT_NE(running().scene().batches.batchOf(5), nullptr);
    for (Thing& thing : things) thing.entity = game->find(thing.name);

    for (int round = 0; round < 10; ++round) {
        for (std::size_t changes = dice.below(12); changes > 0; --changes) changeSomething();
        run(1 + static_cast<int>(dice.below(40)));
        ASSERT_TRUE(match(pictureOfGame(), pictureOfText(twin()))) << "round " << round << '\n' << twin();
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomChanges, testing::Range(1U, 7U));

}  // namespace
}  // namespace mirrorlab
