#include "io/scene/shape_reader.hpp"

#include "io/tessellate.hpp"
#include "scene/shapes.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// These are in the order of `shapeNames` in scene_keys.cpp.
enum class Shape { Box, Sphere, Cylinder, Cone, Torus, Rectangle, Disc, Polygon };

/// All objects of one shape share a mesh, made when it is first needed.
template <Mesh (*Make)()>
void useShape(Object& object, Vec3 size) {
    static const std::shared_ptr<const Mesh> mesh = finishMesh(Make());
    object.mesh = mesh;
    object.meshToObject = scaling(size);
}

void useTorus(Object& object, double radius, double tube, TorusMeshes& tori) {
    const std::string ratio = fmt::format("{:.3}", tube / radius);
    std::shared_ptr<const Mesh>& mesh = tori[ratio];
    if (!mesh) mesh = finishMesh(unitTorus(std::stod(ratio) / 2));
    object.mesh = mesh;
    object.meshToObject = scaling(Vec3{2, 2, 2} * radius);
}

std::shared_ptr<const Mesh> polygonMesh(const TomlValue& points) {
    std::vector<Vertex> outline;
    std::vector<Vertex> triangles;
    for (const TomlValue& point : points.list("a list of [x, z] pairs")) {
        const Vec2 xz = point.pair();
        outline.push_back({toFloats(Vec3{xz.x, 0, xz.y})});
    }
    if (outline.size() < 3) points.failAs("a list of at least 3 [x, z] pairs");
    tessellate(outline, triangles);

    std::vector<Point3> corners;
    corners.reserve(triangles.size());
    for (const Vertex& vertex : triangles) corners.push_back(toPoint(vertex.position));
    auto mesh = corners.empty() ? nullptr : finishMesh(flatMesh(corners));
    if (!mesh || !mesh->flat) points.fail("the polygon has no area: its points lie on one line");
    return mesh;
}

/// Reads the keys that size a shape, and keeps track of those that the shape did not ask for.
class SizeKeys {
public:
    explicit SizeKeys(const TomlValue& table) : table_(table) {}

    std::optional<TomlValue> take(std::string_view key) {
        unused_.erase(key);
        return table_[key];
    }

    double numberOr(std::string_view key, double otherwise) {
        const auto value = take(key);
        return value ? value->number() : otherwise;
    }

    /// The width, height and depth of a sphere or a disc.
    Vec3 sizeOfBall() { return Vec3{2, 2, 2} * numberOr("radius", 0.5); }

    /// The width, height and depth of a cylinder or a cone.
    Vec3 sizeOfColumn() {
        const double height = numberOr("height", 1);
        const double diameter = 2 * numberOr("radius", 0.5);
        return {diameter, height, diameter};
    }

    const std::set<std::string_view>& unused() const { return unused_; }

private:
    const TomlValue& table_;
    std::set<std::string_view> unused_{"size", "radius", "height", "tube", "points"};
};

void giveShape(const TomlValue& shape, SizeKeys& keys, Object& object, TorusMeshes& tori) {
    switch (static_cast<Shape>(shape.choice())) {
        case Shape::Box: {
            const auto size = keys.take("size");
            useShape<unitBox>(object, size ? size->tripleOrOne() : Vec3{1, 1, 1});
            break;
        }
        case Shape::Sphere: useShape<unitSphere>(object, keys.sizeOfBall()); break;
        case Shape::Cylinder: useShape<unitCylinder>(object, keys.sizeOfColumn()); break;
        case Shape::Cone: useShape<unitCone>(object, keys.sizeOfColumn()); break;
        case Shape::Torus: {
            const double tube = keys.numberOr("tube", 0.2);
            const double radius = keys.numberOr("radius", 0.5);
            useTorus(object, radius, tube, tori);
            break;
        }
        case Shape::Rectangle: {
            const auto size = keys.take("size");
            const Vec2 sides = size ? size->pairOrOne() : Vec2{1, 1};
            // A rectangle has no height, but a matrix that scales by 0 has no inverse.
            useShape<unitRectangle>(object, {sides.x, std::min(sides.x, sides.y), sides.y});
            break;
        }
        case Shape::Disc: useShape<unitDisc>(object, keys.sizeOfBall()); break;
        case Shape::Polygon: {
            const auto points = keys.take("points");
            if (!points) shape.fail("a polygon needs 'points': a list of [x, z] pairs");
            object.mesh = polygonMesh(*points);
            break;
        }
    }
}

}  // namespace

void readShape(const TomlValue& table, Object& object, TorusMeshes& tori, Loading& loading) {
    SizeKeys keys(table);
    const auto shape = table["shape"];
    if (shape) giveShape(*shape, keys, object, tori);

    const char* const what = shape ? "this shape" : "an object without a 'shape'; 'scale' resizes anything";
    for (const std::string_view key : keys.unused())
        if (const auto value = table[key])
            loading.warnings.add(fmt::format("{}: {} does nothing on {}", value->where(), inQuotes(key), what));
}

}  // namespace mirrorlab
