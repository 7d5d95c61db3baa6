// C++ may work out a call's arguments in any order. So no statement here rolls the dice twice, except within braces.
#include "tests/judge/random_room.hpp"

#include "tests/support/scenes.hpp"

namespace mirrorlab::judge {
namespace {

/// The circle that something takes up on the floor, or on a table.
struct Footprint {
    Vec3 center;
    double radius = 0;
};

class RoomBuilder {
public:
    RoomBuilder(unsigned seed, Furnishing furnishing)
        : dice_(seed),
          size_{dice_.between(4, 9), dice_.between(2.4, 3.6), dice_.between(4, 9)},
          unit_(oneOf({1.0, 1.0, 1.0, 100.0, 0.1})),
          isBlockout_(chance(0.4)),
          isCrowded_(furnishing == Furnishing::Crowded) {}

    std::string build() && {
        addAir();
        addCamera();
        addShell();
        if (isCrowded_) {
            repeat(1, 2, &RoomBuilder::addTangleOfGlass);
            repeat(1, 2, &RoomBuilder::addPileOnFloor);
            repeat(0, 1, &RoomBuilder::addPileOnBackWall);
            if (chance(0.25)) addWater();
        }
        repeat(1, 2, &RoomBuilder::addStandingMirror);
        repeat(0, 1, &RoomBuilder::addRug);
        repeat(0, 1, &RoomBuilder::addTable);
        repeat(0, 2, &RoomBuilder::addMirrorSolid);
        repeat(0, 2, &RoomBuilder::addGlass);
        repeat(3, 10, &RoomBuilder::addThingOnFloor);
        addLights();
        return std::move(text_);
    }

private:
    bool chance(double share) { return dice_.between(0, 1) < share; }

    template <class Value>
    Value oneOf(std::initializer_list<Value> values) {
        return std::data(values)[dice_.below(values.size())];
    }

    void repeat(std::size_t least, std::size_t most, void (RoomBuilder::*addOne)()) {
        const std::size_t count = least + dice_.below(most - least + 1);
        for (std::size_t i = 0; i < count; ++i) (this->*addOne)();
    }

    /// A key with a random number, to follow other keys.
    std::string key(std::string_view name, double low, double high) {
        return concat("; ", name, " = ", dice_.between(low, high));
    }

    std::string color(double low, double high) {
        return toToml({dice_.between(low, high), dice_.between(low, high), dice_.between(low, high)});
    }

    void add(const std::string& keys, Vec3 position, Vec3 rotation = {}, std::string_view parent = "room") {
        text_ += object(concat("parent = '", parent, "'; position = ", toToml(position),
                               "; rotation = ", toToml(rotation), "; ", keys));
    }

    /// Returns the name of the new joint.
    std::string addJoint(Vec3 position, double turn) {
        std::string name = concat("joint ", ++joints_);
        add(concat("name = '", name, "'"), position, {0, turn, 0});
        return name;
    }

    // Materials

    std::string paint() {
        std::string keys = "; material.color = " + color(0.15, 0.95);
        if (isBlockout_) return keys;
        if (chance(0.25)) keys += pattern();
        if (chance(0.3)) {
            keys += key("material.specular", 0.2, 0.8);
            keys += key("material.shininess", 5, 100);
        }
        if (chance(0.15)) keys += "; material.shading = 'phong'";
        if (chance(0.05)) keys += "; material.emission = " + color(0, 0.3);
        if (chance(0.05)) keys += "; material.casts_shadow = false";
        return keys;
    }

    std::string pattern() {
        const std::string tiling = key("material.tiling", 0.5, 3);
        if (chance(0.3)) return tiling + "; material.texture = 'MODELS/crate.png'";
        return tiling + "; material.checker = [[1, 1, 1], " + color(0.1, 0.7) + "]";
    }

    std::string silver() {
        std::string keys = "; material.color = " + color(0, 0.9);
        if (isCrowded_ && chance(0.4)) keys += "; material.double_sided = true";
        return keys + key("material.reflectivity", 0.5, 1);
    }

    std::string polish() {
        std::string keys = paint();
        keys += key("material.reflectivity", 0.1, 0.6);
        if (chance(0.2)) keys += "; material.fresnel = true";
        return keys;
    }

    std::string glass(bool mayReflect) {
        std::string keys = "; material.color = " + color(0.3, 1);
        keys += key("material.opacity", 0.15, 0.6);
        if (mayReflect && chance(0.6)) keys += key("material.reflectivity", 0.1, 0.4);
        return keys;
    }

    // The room

    void addAir() {
        text_ += "background = " + color(0, 0.6) + '\n';
        text_ += "ambient = " + color(0.15, 0.3) + '\n';
        text_ += concat("[settings]\nantialiasing = false\nbounces = ", oneOf({1, 2, 3, 4, 4, 4}), '\n');
        if (chance(0.15)) text_ += "shadows = false\n";
        if (chance(0.2)) text_ += "[sky]\n";
        if (chance(0.15)) text_ += concat("[fog]\ndensity = ", dice_.between(0.01, 0.1) / unit_, '\n');
    }

    /// The room need not lie along the axes, nor at the origin.
    void addCamera() {
        const Vec3 turn{0, chance(0.5) ? dice_.between(0, 360) : 0, 0};
        const Vec3 place = chance(0.3) ? dice_.vector(20 * unit_) : Vec3{};
        const Matrix roomToWorld = scaling({unit_, unit_, unit_}) * rotationXYZ(turn) * translation(place);
        eye_ = {dice_.between(-0.4, 0.4) * size_.x, dice_.between(0.9, 2), 0.43 * size_.z};
        const Point3 target{dice_.between(-1, 1), dice_.between(0.4, 1.2), dice_.between(-1, 0)};
        text_ += camera((origin + eye_) * roomToWorld, target * roomToWorld);
        text_ += concat("fov = ", dice_.between(40, 70), '\n');
        text_ += object(
            concat("name = 'room'; scale = ", unit_, "; position = ", toToml(place), "; rotation = ", toToml(turn)));
        taken_.push_back({{eye_.x, 0, eye_.z}, 0.6});
    }

    void addShell() {
        const std::string floor = concat("shape = 'rectangle'; size = [", size_.x, ", ", size_.z, "]");
        if (isBlockout_)
            add("shape = 'box'; size = " + toToml({size_.x, 0.2, size_.z}) + paint(), {0, -0.1, 0});
        else
            add(floor + (chance(0.4) ? polish() : paint()), {});
        hasCeiling_ = !isBlockout_ && chance(0.4);
        if (hasCeiling_) add(floor + paint(), {0, size_.y, 0}, {180, 0, 0});

        const bool areThick = isBlockout_ || chance(0.5);
        addWall({0, 0, -size_.z / 2}, 0, size_.x, areThick);
        if (chance(0.8)) addWall({-size_.x / 2, 0, 0}, 90, size_.z, areThick);
        if (chance(0.8)) addWall({size_.x / 2, 0, 0}, -90, size_.z, areThick);
        if (chance(0.6)) addWall({0, 0, size_.z / 2}, 180, size_.x, areThick);
    }

    /// In its joint's space, a wall's inner side is the plane z = 0.
    void addWall(Vec3 foot, double turn, double width, bool isThick) {
        const std::string wall = addJoint(foot, turn);
        const std::string keys = paint();
        if (isThick) {
            const std::string slab = "shape = 'box'; size = " + toToml({width, size_.y, 0.2});
            add(slab + keys, {0, size_.y / 2, -0.1}, {}, wall);
        } else {
            add(upright(width, size_.y) + oneOf({"", "; material.one_sided = true"}) + keys, {0, size_.y / 2, 0},
                {90, 0, 0}, wall);
        }
        if (chance(0.5)) return;

        const Vec3 middle{dice_.between(-0.2, 0.2) * width, dice_.between(1.1, 1.4), 0};
        addMirror(wall, middle, {dice_.between(0.8, width / 2), dice_.between(0.8, 1.8)});
        if (chance(0.5)) addThing({middle.x, 0, -1}, 0.3, wall);  // in the next room
    }

    static std::string upright(double width, double height) {
        return concat("shape = 'rectangle'; size = [", width, ", ", height, "]");
    }

    /// It faces +z. It lies exactly on its frame, if it has one.
    void addMirror(const std::string& joint, Vec3 middle, Vec2 size) {
        constexpr double frameDepth = 0.04;
        if (chance(0.4)) {
            const std::string frame = "shape = 'box'; size = " + toToml({size.x + 0.1, size.y + 0.1, frameDepth});
            add(frame + paint(), middle + Vec3{0, 0, frameDepth / 2}, {}, joint);
            middle.z += frameDepth;
        }
        const std::string scale = "; scale = " + toToml({size.x, 1, size.y});
        const std::string outline = oneOf<const char*>(
            {"shape = 'rectangle'", "shape = 'rectangle'", "shape = 'disc'",
             "shape = 'polygon'; points = [[-0.5, 0.5], [0.5, 0.5], [0.5, -0.5], [0, -0.2], [-0.5, -0.5]]"});
        add(outline + scale + silver(), middle, {90, 0, 0}, joint);
    }

    // Furniture

    /// A free place on the floor, if one is found.
    std::optional<Vec3> findPlace(double radius) {
        for (int attempt = 0; attempt < 20; ++attempt) {
            const Vec3 place{dice_.between(-1, 1) * (size_.x / 2 - radius - 0.05), 0,
                             dice_.between(-1, 0.6) * (size_.z / 2 - radius - 0.05)};
            if (takePlace({place, radius})) return place;
        }
        return std::nullopt;
    }

    bool takePlace(const Footprint& wanted) {
        for (const Footprint& other : taken_)
            if (length(other.center - wanted.center) < other.radius + wanted.radius) return false;
        taken_.push_back(wanted);
        return true;
    }

    /// It is turned more or less towards the camera, and has small things before and behind it.
    void addStandingMirror() {
        const Vec2 size{dice_.between(0.8, 2), dice_.between(1, 2)};
        const std::optional<Vec3> place = findPlace(size.x / 2 + 0.1);
        if (!place) return;
        const double towardsEye = std::atan2(eye_.x - place->x, eye_.z - place->z) * 180 / pi;
        const double turn = chance(0.4) ? 0 : towardsEye + dice_.between(-50, 50);
        const std::string joint = addJoint(*place, turn);
        addMirror(joint, {0, size.y / 2 + 0.05, 0}, size);

        const std::string shared = paint();
        for (const double side : {-1, 1}) {
            const double edge = dice_.between(0.1, 0.2) * size.x;
            const Vec3 spot{dice_.between(-0.15, 0.15) * size.x, edge / 2, side * 0.3 * size.x};
            add(concat("shape = 'box'; size = ", edge, shared), spot, {}, joint);
        }
    }

    /// A mat just above the floor, or a mirror that lies exactly on it.
    void addRug() {
        const std::optional<Vec3> place = findPlace(0.7);
        if (!place) return;
        const Vec3 turn{0, dice_.between(0, 90), 0};
        if (chance(0.5))
            add("shape = 'rectangle'" + silver(), *place, turn);
        else
            add("shape = 'disc'" + paint(), *place + Vec3{0, 0.005, 0}, turn);
    }

    void addTable() {
        const Vec3 top{dice_.between(0.9, 1.6), 0.05, dice_.between(0.6, 0.9)};
        const std::optional<Vec3> place = findPlace(length(top) / 2);
        if (!place) return;
        constexpr double height = 0.7;
        const std::string table = addJoint(*place, dice_.between(0, 180));
        const std::string wood = paint();
        add("shape = 'box'; size = " + toToml(top) + (chance(0.3) ? polish() : wood), {0, height + top.y / 2, 0}, {},
            table);
        const Vec3 spacing{top.x - 0.2, 0, top.z - 0.2};
        add(concat("shape = 'box'; size = [0.07, ", height, ", 0.07]; repeat = [2, 1, 2]; spacing = ", toToml(spacing),
                   wood),
            Vec3{0, height / 2, 0} - spacing / 2, {}, table);
        for (const double x : {-0.25, 0.25}) addThing({x * top.x, height + top.y, 0}, dice_.between(0.06, 0.18), table);
    }

    void addMirrorSolid() {
        const Vec3 size{dice_.between(0.3, 0.9), dice_.between(0.3, 1.6), dice_.between(0.3, 0.9)};
        const std::optional<Vec3> place = findPlace(std::hypot(size.x, size.z) / 2);
        if (!place) return;
        const std::string keys = "shape = 'box'; size = " + toToml(size) + silver();
        add(keys, *place + Vec3{0, size.y / 2, 0}, {0, dice_.between(0, 90), 0});
    }

    /// A pane, a showcase or a ball.
    void addGlass() {
        const double width = dice_.between(0.4, 1.4);
        const std::optional<Vec3> place = findPlace(0.75 * width);
        if (!place) return;
        const Vec3 middle = *place + Vec3{0, width / 2, 0};
        const double turn = dice_.between(0, 360);
        if (chance(0.5)) {
            add(upright(width, width) + glass(true), middle, {90, turn, 0});
        } else if (chance(0.6)) {
            add(concat("shape = 'box'; size = ", width) + glass(true), middle, {0, turn, 0});
            addThing(*place, width / 4, "room");
        } else {
            add(concat("shape = 'sphere'; radius = ", width / 2) + glass(false), middle);
        }
    }

    void addThingOnFloor() {
        const double radius = dice_.between(0.08, 0.4);
        const std::optional<Vec3> place = findPlace(1.5 * radius);
        if (place) addThing(*place, radius, "room");
    }

    /// Something small and opaque that stands on `foot`.
    void addThing(Vec3 foot, double radius, std::string_view parent) {
        struct Kind {
            const char* keys;
            double middle;  // its height above the foot, at a scale of 1
        };
        const Kind box{"shape = 'box'", 0.5};
        const Kind other = oneOf<Kind>({{"shape = 'sphere'", 0.5},
                                        {"shape = 'cylinder'", 0.5},
                                        {"shape = 'cone'", 0.5},
                                        {"shape = 'torus'; radius = 0.35; tube = 0.14", 0.14},
                                        {"model = 'MODELS/pawn.obj'", 0}});
        const Kind kind = isBlockout_ || chance(0.3) ? box : other;
        Vec3 scale = Vec3{2, 2, 2} * radius;
        if (chance(0.3)) scale.y *= dice_.between(0.5, 1.8);
        if (chance(0.1)) scale.x = -scale.x;
        const std::string keys = concat(kind.keys, "; scale = ", toToml(scale)) + paint();
        add(keys, foot + Vec3{0, kind.middle * scale.y, 0}, {0, dice_.between(0, 360), 0}, parent);
    }

    // Things that pass through each other, or lie in one plane

    void addTangleOfGlass() {
        const std::optional<Vec3> place = findPlace(0.8);
        if (!place) return;
        const std::size_t count = 2 + dice_.below(3);
        for (std::size_t i = 0; i < count; ++i) {
            const double width = dice_.between(0.5, 1.4);
            const Vec3 middle = *place + Vec3{0, 0.8, 0} + dice_.vector(0.3);
            const Vec3 turn = dice_.vector(180);
            if (i == 0 && chance(0.4))
                add(concat("shape = 'sphere'; radius = ", width / 2) + glass(false), middle);
            else if (chance(0.5))
                add(upright(width, width) + glass(true), middle, turn);
            else
                add(concat("shape = 'box'; size = ", 0.7 * width) + glass(i == 1), middle, turn);
        }
    }

    void addWater() { add(upright(0.9 * size_.x, 0.9 * size_.z) + glass(true), {0, 0.3141, 0}); }

    void addPileOnFloor() {
        const std::optional<Vec3> place = findPlace(0.8);
        if (place) addPile(addJoint(*place, 0));
    }

    void addPileOnBackWall() {
        const Vec3 middle{dice_.between(-0.3, 0.3) * size_.x, 1.3, -size_.z / 2};
        add("name = 'on the wall'", middle, {90, 0, 0});
        addPile("on the wall");
    }

    /// Up to three surfaces in the joint's plane y = 0, in any order of size.
    void addPile(const std::string& joint) {
        for (const double width : {1.1, 1.5, 0.6}) {
            if (chance(0.2)) continue;
            const Vec3 place{dice_.between(-0.3, 0.3), 0, dice_.between(-0.3, 0.3)};
            const Vec3 turn{0, dice_.between(0, 90), 0};
            const std::string sheet = upright(width, width);
            const std::string box = concat("shape = 'box'; size = [", width, ", 0.1, ", width, "]");
            const std::string holes =
                "; material.texture = '" + toText(inSource("tests/cases/mirror-cutout-puddle/t.png")) + "'";
            switch (dice_.below(6)) {
                case 0: add(sheet + paint(), place, turn, joint); break;
                case 1: add(sheet + silver(), place, turn, joint); break;
                case 2: add(sheet + holes + silver(), place, turn, joint); break;
                case 3: add(sheet + glass(true), place, turn, joint); break;
                case 4: add(box + glass(false), place + Vec3{0, 0.05, 0}, turn, joint); break;
                default: add(box + paint(), place - Vec3{0, 0.05, 0}, turn, joint); break;  // sunk, with its top flush
            }
        }
    }

    // Lights

    void addLights() {
        const auto count = oneOf({1, 1, 2, 2, 3});
        const double brightest = std::min(1.0, oneOf({0.7, 0.7, 1.6}) / count);  // some rooms are overexposed
        for (int i = 0; i < count; ++i) {
            text_ += "[[light]]\nparent = 'room'\ncolor = " + color(0.7 * brightest, brightest) + '\n';
            if (!hasCeiling_ && chance(0.4))
                text_ += "direction = " + toToml({dice_.between(-1, 1), -1, dice_.between(-1, 1)}) + '\n';
            else
                addLamp();
        }
    }

    void addLamp() {
        const Vec3 place{dice_.between(-0.4, 0.4) * size_.x, dice_.between(2.2, size_.y - 0.15),
                         dice_.between(-0.4, 0.4) * size_.z};
        text_ += "position = " + toToml(place) + '\n';
        if (chance(0.3)) text_ += concat("falloff = ", dice_.between(3, 8) * unit_, '\n');
        if (chance(0.25)) {
            text_ += "direction = " + toToml(dice_.vector(1) - place) + '\n';
            text_ += concat("angle = ", dice_.between(25, 80), '\n');
            text_ += concat("focus = ", oneOf({0, 0, 2, 8}), '\n');
        }
        if (chance(0.3))
            add("shape = 'sphere'; radius = 0.08; material = { color = [1, 1, 0.9], unlit = true }", place);
    }

    Dice dice_;
    Vec3 size_;        // of the room, whose floor has its middle at the origin
    double unit_;      // a metre, in the scene's units
    bool isBlockout_;  // built of plain boxes, as a first draft is; those are merged into batches
    bool isCrowded_;
    Vec3 eye_;
    bool hasCeiling_ = false;
    int joints_ = 0;
    std::vector<Footprint> taken_;
    std::string text_;
};

}  // namespace

std::string randomRoom(unsigned seed, Furnishing furnishing) { return RoomBuilder(seed, furnishing).build(); }

}  // namespace mirrorlab::judge
