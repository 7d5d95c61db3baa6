#include "plan/shadows/shadows.hpp"

#include <algorithm>

#include "plan/shadows/casting.hpp"
#include "plan/shadows/tiling.hpp"

namespace mirrorlab {
namespace {

class ShadowPlanner {
public:
    ShadowPlanner(const Frame& frame, std::span<const Patch> patches, Culler& culler)
        : frame_(frame), patches_(patches), casting_(frame, culler) {
        shadows.shadedFrom.resize(frame.objects().size());
    }

    void addLight(std::size_t index) {
        const Light light = frame_.scene->light(index);
        const std::vector<LightFace> faces = facesOf(light, frame_.camera.target());
        std::vector<std::vector<Caster>> casters;
        std::vector<Tile> tiles;
        for (const LightFace& face : faces) {
            Shadowing shadowing = findShadowing(light, face, patches_, frame_);
            for (const ObjectId receiver : shadowing.receivers) shadows.shadedFrom[receiver].set(index);
            tiles.push_back({tiles.size(), face.rays, std::move(shadowing.demands)});
            casters.push_back(std::move(shadowing.casters));
        }
        for (const Tile& tile : tilesFor(std::move(tiles), frame_)) {
            shadows.tiles.push_back({index, faces[tile.face].regionOf(tile.rays), {}});
            if (!tile.demands.empty()) addMap(tile, faces[tile.face], casters[tile.face], light.source);
        }
    }

    Shadows shadows;

private:
    /// Gives the last tile a map, whose depths just span the casters in it. With no caster there, it needs none.
    void addMap(const Tile& tile, const LightFace& face, std::span<const Caster> casters, Source light) {
        const TexelGrid grid = texelGridFor(tile);
        Bounds extent = grid.rays;
        std::vector<VisibleObject> inMap;
        const PlaneMask sides = face.regionOf(extent).allPlanes();
        for (const Caster& caster : casters) {
            if (commonRays(caster.extent, extent).empty() || caster.extent.low.z >= tile.extent.high.z) continue;
            extent.low.z = std::min(extent.low.z, caster.extent.low.z);
            extent.high.z = std::max(extent.high.z, std::min(caster.extent.high.z, tile.extent.high.z));
            inMap.push_back({caster.object, sides});
        }
        if (inMap.empty()) return;

        ShadowMap& map = shadows.tiles.back().map;
        map = face.mapOf(extent, grid.width, grid.height);
        const std::size_t number = shadows.tiles.size() - 1;
        shadows.steps.push_back(clearMapStep(number, 1));
        casting_.append(shadows.steps, number, map, {inMap, light, map.region});
    }

    const Frame& frame_;
    std::span<const Patch> patches_;
    Casting casting_;
};

}  // namespace

LightSet Shadows::lightsShading(const Instance& instance) const {
    if (shadedFrom.empty()) return {};
    LightSet lights = instance.object == noObject ? LightSet{} : shadedFrom[instance.object];
    for (const ObjectId member : instance.members) lights |= shadedFrom[member];
    return lights;
}

bool drawsShadows(const Frame& frame) {
    return frame.settings.shadows && frame.settings.shading != ShadingMode::Wireframe &&
           frame.viewport.capabilities.framebuffers;
}

Shadows planShadows(const Frame& frame, std::span<const Patch> patches, Culler& culler) {
    if (!drawsShadows(frame)) return {};
    ShadowPlanner planner(frame, patches, culler);
    for (std::size_t light = 0; light < frame.scene->lights.size(); ++light)
        if (frame.scene->lights[light].castsShadows) planner.addLight(light);
    return std::move(planner.shadows);
}

}  // namespace mirrorlab
