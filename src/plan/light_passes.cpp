#include "plan/light_passes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "plan/screen_space.hpp"
#include "plan/shadows/shadow_method.hpp"

namespace mirrorlab {
namespace {

/// The same draw with one light alone, added to what is there.
Step passFor(const Surface& surface, std::size_t light) {
    Step pass{StepKind::AddLight, surface.step.view, surface.step.state};
    pass.lighting.ambient = false;
    pass.lighting.lights = LightSet().set(light);

    // An opaque cut-out uses its alpha only for its holes. Weighed by that alpha, the light would dim along their
    // edges.
    const bool isOpaqueCutOut = pass.state.blend == Blend::Off && surface.draw.material.isCutOut();
    pass.state.blend = isOpaqueCutOut ? Blend::AddWhole : Blend::Add;
    pass.state.depth.write = false;
    if (pass.state.fog) pass.state.fog->color = black;  // the first pass has added the fog's own colour
    return pass;
}

/// Clipping gives a triangle new corners, so its depths differ a little from those that the first pass wrote. So the
/// pass comes one step nearer. It must come no nearer than that, or it would light what the surface is hidden by.
DepthBias biasOfClippedPass(const DepthState& firstPass) {
    return firstPass.write ? firstPass.bias.nearerBy(1) : firstPass.bias;
}

struct Pass {
    Step step;
    const Surface* surface;
    std::optional<std::size_t> part{};  // the tile, or the part of a beam, that it is clipped to
};

bool areAtAnAngle(const Draw& a, const Draw& b) {
    if (!a.mesh->flat || !b.mesh->flat) return false;
    return length(cross((a.mesh->flat->plane * a.meshToWorld).normal, (b.mesh->flat->plane * b.meshToWorld).normal)) >
           0.1;
}

/// Whether these passes may meet one pixel twice. Where two faces overlap in one plane, both pass the depth test, and
/// the light would be added twice.
bool mayOverlap(std::span<const Pass> passes) {
    const Surface& first = *passes.front().surface;
    if (!first.step.state.depth.write) return false;  // see-through layers are each meant to get the light

    const bool isOneSurface =
        std::all_of(passes.begin(), passes.end(), [&](const Pass& pass) { return pass.surface == &first; });
    const bool areWallsAtAngles =
        passes.size() == 2 && !isOneSurface && areAtAnAngle(first.draw, passes.back().surface->draw);
    if (areWallsAtAngles) return false;
    const bool mayOverlapItself = !first.draw.mesh->flat && !first.draw.mesh->convex;
    return !isOneSurface || mayOverlapItself;
}

/// A beam may light one small spot of a large mesh. This keeps only those clusters of a draw that reach into it.
void keepClustersIn(const Frustum& region, Draw& draw) {
    const std::vector<IndexRange>& ranges = draw.triangles.ranges;
    const auto holdsThem = [&](const DetailLevel& level) {
        return !ranges.empty() && level.range.first <= ranges[0].first &&
               ranges[0].first < level.range.first + level.range.count;
    };
    const auto level = std::find_if(draw.mesh->levels.begin(), draw.mesh->levels.end(), holdsThem);
    if (level == draw.mesh->levels.end() || level->clusters.size() < 2) return;
    CullCounts unused;
    const Frustum local = region.intoObjectSpace(draw.meshToWorld, region.allPlanes());
    draw.triangles.ranges = visibleClusters(*level, {Source::at(origin), local, Faces::Both}, unused);
}

Frustum bothOf(std::vector<Plane> sides, const Frustum& frustum) {
    sides.insert(sides.end(), frustum.planes.begin(), frustum.planes.end());
    return {std::move(sides)};
}

class LightPasses {
public:
    LightPasses(Steps& steps, const Frame& frame, const View& view, std::span<const ShadowTile> tiles)
        : steps_(steps), frame_(frame), view_(view), tiles_(tiles) {}

    /// Draws the surface with those lights that need no pass of their own, and plans the passes of the others.
    void addFirstPass(const Surface& surface) {
        if (surface.draw.triangles.count() == 0) return;
        const Material& material = surface.draw.material;
        Step first = surface.step;
        for (std::size_t light = 0; light < frame_.scene->lights.size(); ++light) {
            const std::vector<std::size_t> maps = mapsOver(surface, light);
            if (maps.empty() && !material.needsDot3()) continue;  // this light can stay in the first pass

            const ShadowMethod method = shadowMethodFor(surface, maps, tiles_, frame_);
            std::vector<std::size_t>& firstMaps = first.lighting.maps;
            const bool hasRoom = firstMaps.size() + maps.size() <= mostMapsInOnePass(method, frame_);
            if (method != ShadowMethod::AddedPass && hasRoom) {
                firstMaps.insert(firstMaps.end(), maps.begin(), maps.end());
                first.lighting.method = method;
            } else {
                first.lighting.lights.reset(light);
                planLight(surface, light, maps);
            }
        }

        for (const SeenBeam* beam : surface.beams) planBeam(surface, *beam);

        Draw plain = surface.draw;
        if (material.needsDot3()) plain.material.normalMap.reset();  // only the later passes use it
        append(steps_, std::move(first), std::move(plain));
    }

    void addLaterPasses() {
        for (std::vector<Pass>& passes : later_)
            if (!passes.empty()) addLight(passes, nullptr);
        for (auto& [beam, passes] : ofBeams_) addLight(passes, beam);
    }

private:
    /// The tiles of that light whose shadow maps cover some of the surface.
    std::vector<std::size_t> mapsOver(const Surface& surface, std::size_t light) const {
        std::vector<std::size_t> maps;
        if (!surface.shadedFrom[light]) return maps;
        for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
            if (!tiles_[tile].isOf(light) || !tiles_[tile].hasMap()) continue;
            PlaneMask sides = tiles_[tile].map.region.allPlanes();
            if (tiles_[tile].map.region.classify(surface.bounds, sides) != Overlap::Out) maps.push_back(tile);
        }
        return maps;
    }

    /// One pass, if one shadow map covers all that matters. Otherwise one pass for each tile, clipped to that tile.
    void planLight(const Surface& surface, std::size_t light, const std::vector<std::size_t>& maps) {
        if (maps.empty() || (maps.size() == 1 && tiles_[maps.front()].map.hasAhead(surface.bounds))) {
            later_[light].push_back({passFor(surface, light), &surface});
            later_[light].back().step.lighting.maps = maps;
            return;
        }
        for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
            PlaneMask sides = tiles_[tile].region.allPlanes();
            if (!tiles_[tile].isOf(light) || tiles_[tile].region.classify(surface.bounds, sides) == Overlap::Out)
                continue;
            Step pass = passFor(surface, light);
            if (std::find(maps.begin(), maps.end(), tile) != maps.end()) pass.lighting.maps = {tile};
            pass.sides = tiles_[tile].region.planes;
            pass.state.clipSides = sides;
            pass.state.depth.bias = biasOfClippedPass(surface.step.state.depth);
            later_[light].push_back({std::move(pass), &surface, tile});
        }
    }

    /// A beam always gets passes of its own, clipped to its sides and to its mirror.
    void planBeam(const Surface& surface, const SeenBeam& beam) {
        PlaneMask planes = view_.frustum.allPlanes();
        if (view_.frustum.classify(beam.falls, planes) == Overlap::Out) return;
        for (std::size_t i = 0; i < beam.parts.size(); ++i) {
            const BeamPart& part = beam.parts[i];
            PlaneMask sides = part.region.allPlanes();
            if (part.region.classify(surface.bounds, sides) == Overlap::Out) continue;
            const Rect pixels = pixelsLitBy(beam, part, surface);
            if (pixels.empty()) continue;

            Step step = passFor(surface, 0);
            step.state.scissor = pixels;
            step.lighting.beam = beam.light;
            if (part.tile) step.lighting.maps = {*part.tile};
            step.sides = part.region.planes;
            step.state.clipSides = sides;
            if (sides != 0) step.state.depth.bias = biasOfClippedPass(surface.step.state.depth);
            ofBeams_[&beam].push_back({std::move(step), &surface, i});
        }
    }

    /// The rectangle around where a part of a beam shows on a surface. For a flat one, that is worked out exactly.
    Rect pixelsLitBy(const SeenBeam& beam, const BeamPart& part, const Surface& surface) const {
        const Rect anywhere = scissorAround(beam.falls, frame_, view_);
        const Draw& draw = surface.draw;
        if (draw.object == noObject || !frame_.objects()[draw.object].mesh->flat) return anywhere;

        const std::vector<Point3> lit = view_.frustum.clip(part.region.clip(frame_.objects().hullOf(draw.object)));
        if (lit.size() < 3) return {};
        const Plane eyePlane = view_.eyePlane();
        const auto isAtEye = [&](Point3 corner) { return eyePlane.heightOf(corner) <= 0; };
        if (std::any_of(lit.begin(), lit.end(), isAtEye)) return anywhere;  // such a corner has no place on the screen
        return intersection(anywhere, scissorAround(pixelsOf(lit, frame_, view_), frame_.viewport));
    }

    /// All the passes of one light, or of one beam.
    void addLight(std::vector<Pass>& passes, const SeenBeam* beam) {
        // Equal states go together.
        std::stable_sort(passes.begin(), passes.end(), [](const Pass& a, const Pass& b) {
            return std::tie(a.part, a.step.lighting.maps) < std::tie(b.part, b.step.lighting.maps);
        });

        // A pass draws only where the stencil's lit bit is 0, and sets it there. So no pixel gets the light twice.
        const unsigned litBit = mayOverlap(passes) ? StencilLayout(frame_.viewport.stencilBits).litBit : 0;
        Bounds lit;
        for (Pass& pass : passes) {
            if (litBit != 0) {
                StencilState& stencil = pass.step.state.stencil;
                stencil.testMask |= litBit;
                stencil.onPass = StencilOp::Invert;
                stencil.writeMask = litBit;
            }
            Draw draw = pass.surface->draw;
            if (beam != nullptr) keepClustersIn(bothOf(pass.step.sides, view_.frustum), draw);
            append(steps_, std::move(pass.step), std::move(draw));
            lit.add(pass.surface->bounds);
        }
        if (litBit != 0) clearLitBit(litBit, beam != nullptr ? beam->falls : lit);
    }

    void clearLitBit(unsigned litBit, const Bounds& lit) {
        Step& clear = steps_.emplace_back(Step{.kind = StepKind::ClearLitBit, .view = view_.id, .work = Clear{}});
        clear.state.stencil.writeMask = litBit;
        clear.state.depth = noDepth;
        clear.state.writeColor = false;
        clear.state.scissor = scissorAround(lit, frame_, view_);
    }

    Steps& steps_;
    const Frame& frame_;
    const View& view_;
    std::span<const ShadowTile> tiles_;
    std::array<std::vector<Pass>, maxLights> later_;  // for each light
    std::map<const SeenBeam*, std::vector<Pass>> ofBeams_;
};

}  // namespace

void appendLit(Steps& steps, std::span<const Surface> surfaces, const Frame& frame, const View& view,
               std::span<const ShadowTile> tiles) {
    LightPasses passes(steps, frame, view, tiles);
    for (const Surface& surface : surfaces) passes.addFirstPass(surface);
    passes.addLaterPasses();
}

}  // namespace mirrorlab
