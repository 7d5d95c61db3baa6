#include "io/scene/shape_reader.hpp"

#include "io/tessellate.hpp"
#include "scene/shapes.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

enum class Shape { Box, Sphere, Cylinder, Cone, Torus, Rectangle, Disc, Polygon };  // as the key lists them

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
    std::vector<Vertex> outline, triangles;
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

}  // namespace

void readShape(const TomlValue& table, Object& object, TorusMeshes& tori, Loading& loading) {
    std::set<std::string_view> unused{"size", "radius", "height", "tube", "points"};
    const auto take = [&](std::string_view key) {
        unused.erase(key);
        return table[key];
    };
    const auto lengthOf = [&](std::string_view key, double otherwise) {
        const auto value = take(key);
        return value ? value->number() : otherwise;
    };

    if (const auto shape = table["shape"]) switch (static_cast<Shape>(shape->choice())) {
            case Shape::Box: {
                const auto size = take("size");
                useShape<unitBox>(object, size ? size->tripleOrOne() : Vec3{1, 1, 1});
                break;
            }
            case Shape::Sphere: useShape<unitSphere>(object, Vec3{2, 2, 2} * lengthOf("radius", 0.5)); break;
            case Shape::Cylinder:
                useShape<unitCylinder>(object,
                                       Vec3{2, 0, 2} * lengthOf("radius", 0.5) + Vec3{0, lengthOf("height", 1), 0});
                break;
            case Shape::Cone:
                useShape<unitCone>(object, Vec3{2, 0, 2} * lengthOf("radius", 0.5) + Vec3{0, lengthOf("height", 1), 0});
                break;
            case Shape::Torus: useTorus(object, lengthOf("radius", 0.5), lengthOf("tube", 0.2), tori); break;
            case Shape::Rectangle: {
                const auto size = take("size");
                const Vec2 sides = size ? size->pairOrOne() : Vec2{1, 1};
                useShape<unitRectangle>(object, {sides.x, std::min(sides.x, sides.y), sides.y});
                break;
            }
            case Shape::Disc: useShape<unitDisc>(object, Vec3{2, 2, 2} * lengthOf("radius", 0.5)); break;
            case Shape::Polygon:
                if (const auto points = take("points"))
                    object.mesh = polygonMesh(*points);
                else
                    shape->fail("a polygon needs 'points': a list of [x, z] pairs");
        }

    for (const std::string_view key : unused)
        if (const auto value = table[key])
            loading.warnings.add(
                fmt::format("{}: {} does nothing on {}", value->where(), inQuotes(key),
                            table["shape"] ? "this shape" : "an object without a 'shape'; 'scale' resizes anything"));
}

}  // namespace mirrorlab
