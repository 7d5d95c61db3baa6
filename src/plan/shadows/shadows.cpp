#include "plan/shadows/shadows.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "plan/shadows/terminator.hpp"
#include "plan/shadows/tiling.hpp"
#include "plan/surface_state.hpp"

namespace mirrorlab {
namespace {

/// The texels of a shadow map along one of its axes.
struct TexelRow {
    double low = 0;
    double high = 0;
    int texels = 0;
};

/// If the texels moved with the camera, a shadow's edge would crawl. So they come in only a few sizes, and lie on a
/// grid that stays put.
TexelRow texelsOver(double low, double high, double density) {
    constexpr int longest = 4096;
    constexpr int margin = 3;
    constexpr int block = 32;  // maps come in few sizes, so that their textures can be used again
    const double finest = (high - low) / (longest - 2 * margin - 2);
    const double texel = std::exp2(std::ceil(4 * std::log2(std::max(0.9 / density, finest))) / 4);
    const double first = std::floor(low / texel) - margin;
    const int count = block * static_cast<int>(std::ceil((high / texel + margin - first) / block));
    return {first * texel, (first + count) * texel, count};
}

/// A smoothed edge hides larger texels, and a small picture can afford finer ones.
double texelsPerPixel(const Frame& frame) {
    if (!frame.budget.fineShadows) return 0.75;
    return std::clamp(540.0 / frame.viewport.height, frame.settings.antialiasing ? 0.75 : 1, 1.5);
}

/// A caster writes only depth. A solid is pushed back a little, against shadow acne: see ShadowMap::lookupFor.
PipelineState castingState(const Instance& caster, const ShadowMap& map, const Frame& frame) {
    const bool holdsLamp = map.isOfLamp && caster.bounds.distanceTo(inverse(map.worldToLight).position()) == 0;
    const bool needsOnlyFront =
        frame.settings.faceCulling && caster.mesh->closed && !caster.isDoubleSided() && !holdsLamp;
    PipelineState state;
    state.writeColor = false;
    // A lookup outside the map reads its rim. That stays clear, so whatever is outside is lit.
    state.scissor = {1, 1, map.width - 2, map.height - 2};
    state.cull = needsOnlyFront || caster.material->oneSided ? Cull::Back : Cull::None;
    state.frontFace = frontFaceUnder(caster.meshToWorld, map.worldToLight);
    state.depth.bias = caster.mesh->flat ? DepthBias::None : DepthBias::BehindItself;
    return state;
}

/// Moves a thing along a light's rays, so that its shadow keeps its outline.
Matrix awayFrom(Source light, const Bounds& thing, double way) {
    if (!light.isPoint()) return translation(normalized(light.xyz) * -way);
    const Vec3 lamp = light.point() - origin;
    const double growth = 1 + way / thing.farthestFrom(light.point());
    return translation(-lamp) * scaling({growth, growth, growth}) * translation(lamp);
}

class ShadowPlanner {
public:
    ShadowPlanner(const Frame& frame, std::span<const View> views, Culler& culler)
        : frame_(frame), culler_(culler), patches_(patchesSeen(frame, views)) {
        shadows.shadedFrom.resize(frame.objects().size());
    }

    void addLight(std::size_t index) {
        const Light light = frame_.scene->light(index);
        const std::vector<LightFace> faces = facesOf(light, frame_.camera.target());
        std::vector<std::vector<Caster>> casters;
        std::vector<Tile> tiles;
        for (const LightFace& face : faces) {
            Shadowing shadowing = findShadowing(light, face, patches_, frame_);
            for (ShadowDemand& demand : shadowing.demands) demand.density *= texelsPerPixel(frame_);
            for (const ObjectId receiver : shadowing.receivers) shadows.shadedFrom[receiver].set(index);
            tiles.push_back({tiles.size(), face.rays, std::move(shadowing.demands)});
            casters.push_back(std::move(shadowing.casters));
        }
        const double pixels = static_cast<double>(frame_.viewport.width) * frame_.viewport.height;
        const bool isFine = frame_.budget.fineShadows;
        const double mostTexels = isFine ? std::clamp(5 * pixels, 4e6, 4e7) : 2 * pixels;
        for (const Tile& tile : cutIntoTiles(std::move(tiles), mostTexels, isFine ? 12 : 0)) {
            shadows.tiles.push_back({index, faces[tile.face].regionOf(tile.rays), {}});
            if (!tile.demands.empty()) addMap(tile, faces[tile.face], casters[tile.face], light.source);
        }
    }

    Shadows shadows;

private:
    void addMap(const Tile& tile, const LightFace& face, std::span<const Caster> casters, Source light) {
        const TexelRow across = texelsOver(tile.extent.low.x, tile.extent.high.x, tile.density);
        const TexelRow up = texelsOver(tile.extent.low.y, tile.extent.high.y, tile.density);
        Bounds extent{{across.low, up.low, infinity}, {across.high, up.high, -infinity}};
        const Frustum region = face.regionOf(extent);
        std::vector<VisibleObject> inMap;
        std::vector<VisibleObject> alone;  // not to be drawn as a batch, for that may hold the lamp's own bulb
        for (const Caster& caster : casters) {
            if (commonRays(caster.extent, extent).empty() || caster.extent.low.z >= tile.extent.high.z) continue;
            extent.low.z = std::min(extent.low.z, caster.extent.low.z);
            extent.high.z = std::max(extent.high.z, std::min(caster.extent.high.z, tile.extent.high.z));
            const Material& material = *frame_.objects()[caster.object].material;
            std::vector<VisibleObject>& list = material.unlit || material.glows() ? alone : inMap;
            list.push_back({caster.object, region.allPlanes()});
        }
        if (inMap.empty() && alone.empty()) return;

        ShadowMap& map = shadows.tiles.back().map;
        map = face.mapOf(extent, across.texels, up.texels);
        const auto texelsPerUnit = [&](const Bounds& bounds) {
            // In the corner of a lamp's widest face, the depth is a third of the distance.
            const double depth = map.isOfLamp ? bounds.distanceTo(light.point()) / 3 : 1;
            return depth > 0 ? 1 / (map.texel.x * depth) : infinity;
        };
        const Viewpoint viewpoint{light, region, std::nullopt, texelsPerUnit, 0};
        std::vector<Instance> instances = culler_.instancesOf(inMap, viewpoint);
        for (const VisibleObject caster : alone) instances.push_back(culler_.instanceOf(caster));
        addSteps(std::move(instances), map, viewpoint);
    }

    void addSteps(std::vector<Instance> casters, const ShadowMap& map, const Viewpoint& viewpoint) {
        Step step{.kind = StepKind::CastShadows, .intoTile = shadows.tiles.size() - 1};
        Step& clear = shadows.steps.emplace_back(
            Step{.kind = StepKind::ClearShadowMap, .intoTile = step.intoTile, .work = Clear{}});
        clear.state.writeColor = false;

        // Casters with equal states stay together, so that one step can draw them all.
        const auto order = [](const Instance& caster) {
            return std::pair(caster.mesh->flat.has_value(), caster.isDoubleSided());
        };
        std::stable_sort(casters.begin(), casters.end(),
                         [&](const Instance& a, const Instance& b) { return order(a) < order(b); });
        for (const Instance& caster : casters) {
            step.state = castingState(caster, map, frame_);
            Faces wanted = step.state.cull == Cull::Back ? Faces::Front : Faces::Both;

            // See terminator.hpp. A solid's far side casts the same shadow as its near side, but not on itself. An open
            // mesh may have no far side, so it is moved away from the light instead.
            const double grazingDepth = grazingDepthOfMesh(*caster.mesh) * maxStretch(caster.meshToWorld);
            const bool castsByFarSide =
                grazingDepth > 0 && caster.mesh->closed && !caster.material->isCutOut() && !caster.material->oneSided;
            if (castsByFarSide) {
                step.state.cull = Cull::Front;
                wanted = Faces::Back;
            }
            Draw draw = silhouetteOf(drawOf(frame_, caster, culler_.trianglesOf(caster, viewpoint, wanted)));
            if (grazingDepth > 0 && !castsByFarSide)
                draw.meshToWorld *=
                    awayFrom(viewpoint.eye, caster.bounds, std::min(grazingDepth, caster.bounds.radius() / 5));
            append(shadows.steps, step, std::move(draw));
        }
    }

    double grazingDepthOfMesh(const Mesh& mesh) {
        const auto [entry, isNew] = grazingDepths_.try_emplace(&mesh);
        if (isNew) entry->second = grazingDepthOf(mesh);
        return entry->second;
    }

    const Frame& frame_;
    Culler& culler_;
    std::vector<Patch> patches_;
    std::unordered_map<const Mesh*, double> grazingDepths_;
};

}  // namespace

LightSet Shadows::lightsShading(const Instance& instance) const {
    if (shadedFrom.empty()) return {};
    LightSet lights = instance.object == noObject ? LightSet{} : shadedFrom[instance.object];
    for (const ObjectId member : instance.members) lights |= shadedFrom[member];
    return lights;
}

Shadows planShadows(const Frame& frame, std::span<const View> views, Culler& culler) {
    if (!frame.settings.shadows || frame.settings.shading == ShadingMode::Wireframe ||
        !frame.viewport.capabilities.framebuffers)
        return {};
    ShadowPlanner planner(frame, views, culler);
    for (std::size_t light = 0; light < frame.scene->lights.size(); ++light)
        if (frame.scene->lights[light].castsShadows) planner.addLight(light);
    return std::move(planner.shadows);
}

}  // namespace mirrorlab
