#include "ui/picking.hpp"

namespace mirrorlab {

Ray Lens::rayThrough(Vec2 pixel) const {
    const Vec3 inView{pixel.x - viewport.width / 2.0, viewport.height / 2.0 - pixel.y,
                      -viewport.focalLength(camera.fov)};
    return {camera.eye(), normalized(inView) * camera.viewToWorld()};
}

std::optional<Vec2> Lens::pixelOf(Point3 point) const {
    const Point3 inView = point * camera.worldToView;
    if (inView.z > -1e-3 * camera.focus) return std::nullopt;
    return viewport.center() + Vec2{inView.x, -inView.y} * (1 / pixelSizeAt(point));
}

double Lens::pixelSizeAt(Point3 point) const {
    return -(point * camera.worldToView).z / viewport.focalLength(camera.fov);
}

Point3 markerOf(const Scene& scene, std::size_t light) {
    const Source source = scene.light(light).source;
    return source.isPoint() ? source.point() : scene.camera.target() + source.xyz * (0.3 * scene.camera.focus);
}

std::optional<std::size_t> lightAt(const Scene& scene, const Lens& lens, Vec2 pixel) {
    for (std::size_t light = 0; light < scene.lights.size(); ++light)
        if (const auto marker = lens.pixelOf(markerOf(scene, light));
            marker && length(*marker - pixel) <= lens.markerRadius())
            return light;
    return std::nullopt;
}

}  // namespace mirrorlab
