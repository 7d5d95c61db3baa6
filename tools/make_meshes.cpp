#include <functional>
#include <iomanip>
#include <ios>
#include <optional>
#include <sstream>

#include "math/frustum.hpp"
#include "math/polygon.hpp"
#include "scene/color.hpp"
#include "tools/make_models.hpp"

namespace mirrorlab {
namespace {

/// Radius and height, from the bottom up on the outside.
using Profile = std::vector<Vec2>;

class ObjWriter {
public:
    ObjWriter() { text_ << std::fixed << std::setprecision(5) << "# Made by tools/make_meshes.cpp\n"; }

    void useMaterial(std::string_view name) {
        if (vertices_ == 0) text_ << "mtllib materials.mtl\n";
        text_ << "o " << name << "\nusemtl " << name << '\n';
    }

    void addFace(std::span<const Point3> corners, std::optional<Color> color = {}) {
        for (const Point3 corner : corners) addVertex(corner, color);
        text_ << 'f';
        for (std::size_t i = vertices_ - corners.size(); i < vertices_; ++i) text_ << ' ' << i + 1;
        text_ << '\n';
    }

    /// A surface of rings, each of which closes on itself.
    void addRings(std::size_t rings, std::size_t around,
                  const std::function<Point3(std::size_t, std::size_t)>& pointAt) {
        const std::size_t first = vertices_ + 1;
        for (std::size_t i = 0; i < rings * around; ++i) addVertex(pointAt(i / around, i % around), {});
        for (std::size_t i = 0; i < (rings - 1) * around; ++i) {
            const std::size_t here = first + i, next = first + i / around * around + (i + 1) % around;
            text_ << "f " << here << ' ' << next << ' ' << next + around << ' ' << here + around << '\n';
        }
    }

    void addTurned(const Profile& profile, std::size_t around = 32) {
        addRings(profile.size(), around, [&](std::size_t ring, std::size_t i) {
            return Point3{profile[ring].x, profile[ring].y, 0} * rotationY(turn(i, around));
        });
    }

    static Radians turn(std::size_t i, std::size_t count) {
        return Radians(2 * pi * static_cast<double>(i % count) / static_cast<double>(count));
    }
    void save(const fs::path& file) const { writeFile(file, text_.str()); }

private:
    void addVertex(Point3 p, std::optional<Color> color) {
        text_ << "v " << p.x << ' ' << p.y << ' ' << p.z;
        if (color) text_ << ' ' << color->r << ' ' << color->g << ' ' << color->b;
        text_ << '\n';
        ++vertices_;
    }

    std::ostringstream text_;
    std::size_t vertices_ = 0;
};

/// Rounds a profile by cutting off its corners. A point that is given twice stays sharp.
Profile rounded(Profile profile, int times = 1) {
    for (; times > 0; --times) {
        Profile cut{profile.front()};
        for (std::size_t i = 1; i < profile.size(); ++i)
            for (const double share : {0.25, 0.75})
                cut.push_back({std::lerp(profile[i - 1].x, profile[i].x, share),
                               std::lerp(profile[i - 1].y, profile[i].y, share)});
        cut.push_back(profile.back());
        cut.erase(std::unique(cut.begin(), cut.end()), cut.end());
        profile = cut;
    }
    return profile;
}

ObjWriter turned(std::string_view material, const Profile& profile, std::size_t around = 32) {
    ObjWriter obj;
    obj.useMaterial(material);
    obj.addTurned(profile, around);
    return obj;
}

ObjWriter table() {
    ObjWriter obj = turned("walnut",
                           rounded({{0, 0},
                                    {0.46, 0},
                                    {0.46, 0},
                                    {0.44, 0.06},
                                    {0.13, 0.1},
                                    {0.06, 0.26},
                                    {0.15, 0.46},
                                    {0.05, 0.66},
                                    {0.1, 0.8},
                                    {0.3, 0.84},
                                    {0, 0.84}}),
                           18);
    obj.useMaterial("brass");
    obj.addTurned({{0, 0.83}, {0.9, 0.83}, {0.95, 0.87}, {0.95, 0.9}, {0, 0.9}}, 48);
    return obj;
}

/// A moulding, mitred round an opening of 3 by 2 in the xy plane.
ObjWriter frame() {
    const Profile moulding{{0.16, 0},    {0.16, 0.08},  {0.14, 0.1}, {0.11, 0.1}, {0.085, 0.06},
                           {0.04, 0.04}, {0.02, 0.055}, {0, 0.04},   {0, 0},      {0.16, 0}};
    constexpr std::array<Vec2, 4> corners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    ObjWriter obj;
    obj.useMaterial("brass");
    obj.addRings(moulding.size(), corners.size(), [&](std::size_t ring, std::size_t i) {
        return Point3{corners[i].x * (1.5 + moulding[ring].x), corners[i].y * (1 + moulding[ring].x), moulding[ring].y};
    });
    return obj;
}

/// A tube along a trefoil.
ObjWriter knot() {
    constexpr std::size_t along = 96, around = 12;
    const auto path = [](double t) {
        return Point3{std::sin(t) + 2 * std::sin(2 * t), std::cos(t) - 2 * std::cos(2 * t), -std::sin(3 * t)};
    };
    ObjWriter obj;
    obj.useMaterial("brass");
    obj.addRings(along + 1, around, [&](std::size_t ring, std::size_t i) {
        const double t = ObjWriter::turn(ring, along).value, angle = ObjWriter::turn(i, around).value;
        const Vec3 ahead = normalized(path(t + 1e-4) - path(t)), side = normalized(cross(ahead, {0, 0, 1}));
        return origin + (path(t) - origin + (side * std::cos(angle) + cross(ahead, side) * std::sin(angle)) * 0.48) / 7;
    });
    return obj;
}

/// An octagon of diamond tiles inside a plain border, with a colour at every vertex.
ObjWriter tiledFloor() {
    constexpr double half = 0.7;
    constexpr Color pale{0.82F, 0.8F, 0.77F}, dark{0.42F, 0.48F, 0.58F}, border{0.85F, 0.66F, 0.34F};
    std::vector<Point3> edge;
    for (const Vec2 corner : {Vec2{-5, -2}, {-5, 2}, {-3, 4}, {3, 4}, {5, 2}, {5, -2}, {3, -4}, {-3, -4}})
        edge.push_back({corner.x * half, 0, corner.y * half});
    const Frustum inside = beamThrough(edge, Source::towards({0, 1, 0}));

    ObjWriter obj;
    const Matrix widened = scaling({1.04, 1, 1.05});
    for (std::size_t i = 0; i < edge.size(); ++i) {
        const Point3 from = edge[i], to = edge[(i + 1) % edge.size()];
        obj.addFace(std::array{from * widened, to * widened, to, from}, border);
    }
    for (int row = -4; row <= 4; ++row)
        for (int column = -4 - (row & 1); column <= 5; column += 2) {
            const double x = column * half, z = row * half;
            const std::vector<Point3> tile =
                inside.clip({{x, 0, z - half}, {x - half, 0, z}, {x, 0, z + half}, {x + half, 0, z}});
            if (length(areaVector(tile)) > 1e-6)
                obj.addFace(tile, ((row & 1) != 0 ? pale : dark) * (0.93F + 0.07F * scatter(row, column)));
        }
    return obj;
}

/// One concave face, as a modelling program would save it.
ObjWriter pond() {
    constexpr std::size_t count = 72;
    std::vector<Point3> shore;
    for (std::size_t i = 0; i < count; ++i) {
        const Radians angle = ObjWriter::turn(i, count);
        shore.push_back(Point3{1 + 0.22 * std::cos(2 * angle.value) + 0.16 * std::sin(3 * angle.value), 0, 0} *
                        rotationY(angle));
    }
    ObjWriter obj;
    obj.useMaterial("water");
    obj.addFace(shore);
    return obj;
}

/// Rows of square tiles around a ball of radius 0.5. Each is a little askew, as if it had been glued on by hand.
ObjWriter mirrorBall() {
    constexpr std::size_t rows = 19;
    constexpr double half = 0.46 * 0.5 * pi / rows;
    ObjWriter ball;
    ball.useMaterial("tiles");
    for (std::size_t row = 0; row < rows; ++row) {
        const Radians fromPole(pi * (static_cast<double>(row) + 0.5) / rows);
        const auto tiles = static_cast<std::size_t>(std::max(1.0, 2 * rows * std::sin(fromPole.value) - 1));
        for (std::size_t tile = 0; tile < tiles; ++tile) {
            const auto seed = static_cast<double>(7 * row + 3 * tile * tile);
            const Matrix askew = rotationXYZ({1.5 * std::sin(seed), 0, 1.5 * std::cos(1.7 * seed)});
            const Matrix toBall = askew * translation({0, 0.5, 0}) * rotationX(fromPole) *
                                  rotationY(ObjWriter::turn(tile, tiles)) *
                                  rotationY(Degrees{23.0 * static_cast<double>(row)});
            std::vector<Point3> corners{{-half, 0, -half}, {-half, 0, half}, {half, 0, half}, {half, 0, -half}};
            for (Point3& corner : corners) corner = corner * toBall;
            ball.addFace(corners);
        }
    }
    return ball;
}

}  // namespace

void makeMeshes(const fs::path& folder) {
    turned("porcelain",
           rounded({{0, 0},
                    {0.12, 0},
                    {0.12, 0},
                    {0.1, 0.04},
                    {0.22, 0.22},
                    {0.23, 0.42},
                    {0.06, 0.54},
                    {0.06, 0.68},
                    {0.13, 0.76},
                    {0.07, 0.74},
                    {0, 0.55}}),
           24)
        .save(folder / "vase.obj");
    turned("glass",
           rounded({{0, 0},
                    {0.13, 0},
                    {0.13, 0},
                    {0.02, 0.03},
                    {0.015, 0.22},
                    {0.15, 0.27},
                    {0.16, 0.4},
                    {0.125, 0.52},
                    {0.125, 0.52},
                    {0.15, 0.39},
                    {0.13, 0.28},
                    {0, 0.25}}),
           16)
        .save(folder / "goblet.obj");
    turned("ivory",
           rounded({{0, 0},
                    {0.3, 0},
                    {0.3, 0},
                    {0.3, 0.1},
                    {0.12, 0.2},
                    {0.07, 0.56},
                    {0.22, 0.6},
                    {0.06, 0.66},
                    {0.19, 0.76},
                    {0.17, 0.95},
                    {0, 0.98}},
                   2),
           28)
        .save(folder / "pawn.obj");
    turned("emerald", {{0, 0}, {0.5, 0.55}, {0.3, 0.78}, {0, 0.78}}, 6).save(folder / "gem.obj");
    mirrorBall().save(folder / "mirror-ball.obj");
    table().save(folder / "table.obj");
    frame().save(folder / "frame.obj");
    knot().save(folder / "knot.obj");
    tiledFloor().save(folder / "floor.obj");
    pond().save(folder / "pond.obj");
}

}  // namespace mirrorlab
