#include "io/scene/frame_reader.hpp"

#include <cmath>
#include <vector>

#include "io/scene/scene_keys.hpp"
#include "scene/moulding.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// Anticlockwise, seen from above.
std::vector<Point3> outlineToFrame(bool isDisc, double halfWidth, double halfDepth) {
    if (!isDisc)
        return {{-halfWidth, 0, -halfDepth},
                {-halfWidth, 0, halfDepth},
                {halfWidth, 0, halfDepth},
                {halfWidth, 0, -halfDepth}};
    constexpr int corners = 64;
    std::vector<Point3> circle;
    circle.reserve(corners);
    for (int i = 0; i < corners; ++i)
        circle.push_back(Point3{0, 0, halfWidth} * rotationY(Degrees{360.0 * i / corners}));
    return circle;
}

}  // namespace

std::optional<Object> FrameReader::read(const TomlValue& table, const Object& framed, ObjectId id) {
    const auto key = table["frame"];
    const double width = key ? key->number() : 0;
    if (width == 0) return std::nullopt;
    const std::string shape = table["shape"] ? table["shape"]->text() : "";
    if (!findKey(objectKeys, "frame")->suits(shape)) {
        loading_.warnings.add(key->where() + ": 'frame' does nothing, except on a rectangle or a disc");
        return std::nullopt;
    }

    // In units of the frame's width.
    const double halfWidth = length(framed.meshToObject.axis(0)) / 2 / width;
    const double halfDepth = length(framed.meshToObject.axis(2)) / 2 / width;
    if (std::min(halfWidth, halfDepth) < 0.1 || std::max(halfWidth, halfDepth) > 5000)
        key->fail("'frame' must be from a 10,000th of the shape's longer side to 5 times its shorter side");
    std::shared_ptr<const Mesh>& mesh = meshes_[fmt::format("{} {:.5} {:.5}", shape, halfWidth, halfDepth)];
    if (!mesh) mesh = finishMesh(mouldingAround(outlineToFrame(shape == "disc", halfWidth, halfDepth)));

    const Vec3 gold = findKey(objectKeys, "frame_color")->standard;
    Material material;
    material.color = {static_cast<float>(gold.x), static_cast<float>(gold.y), static_cast<float>(gold.z)};
    if (const auto color = table["frame_color"]) material.color = color->color();
    material.specular = white * 0.3F;
    material.shading = shading_;

    Object frame;
    frame.name = framed.name + "/frame";
    frame.parent = id;
    frame.original = id;
    frame.partOfModel = true;
    frame.mesh = mesh;
    frame.meshToObject = scaling({width, width, width});
    frame.material = std::make_shared<const Material>(material);
    return frame;
}

}  // namespace mirrorlab
