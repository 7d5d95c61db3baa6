#include "plan/light_passes.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "plan/screen_space.hpp"

namespace mirrorlab {
namespace {

// The Phong shader can look shadows up itself, but it reads all its maps at every pixel. With more maps than these, a
// pass for each is quicker.
constexpr std::size_t mostMapsOfALight = 2;
constexpr std::size_t mostMapsInShader = 8;

/// The same draw with one light alone, added to what is there.
Step passFor(const Surface& surface, std::size_t light) {
    Step pass{StepKind::AddLight, surface.step.view, surface.step.state, {.ambient = false, .lights = 1ULL << light}};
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
    if (!firstPass.write) return firstPass.bias;
    if (firstPass.bias == DepthBias::Farthest) return DepthBias::Farther;
    return firstPass.bias == DepthBias::Nearer ? DepthBias::Nearest : DepthBias::Nearer;
}

struct Pass {
    Step step;
    const Surface* surface;
};

/// Where two faces overlap in one plane, both pass the depth test, and the light would be added twice.
bool mayOverlap(std::span<const Pass> passes) {
    const Surface& first = *passes.front().surface;
    if (!first.step.state.depth.write) return false;  // see-through layers are each meant to get the light

    const bool isOneSurface =
        std::all_of(passes.begin(), passes.end(), [&](const Pass& pass) { return pass.surface == &first; });
    const bool mayOverlapItself = !first.draw.mesh->flat && !first.draw.mesh->convex;
    return !isOneSurface || mayOverlapItself;
}

class LightPasses {
public:
    LightPasses(Steps& steps, const Frame& frame, const View& view, std::span<const ShadowTile> tiles)
        : steps_(steps), frame_(frame), view_(view), tiles_(tiles) {}

    void addFirstPass(const Surface& surface) {
        if (surface.draw.triangles.count() == 0) return;
        const Material& material = surface.draw.material;
        const bool hasShader = material.shading == Shading::Phong;
        Step first = surface.step;
        for (std::size_t light = 0; light < frame_.scene->lights.size(); ++light) {
            const std::vector<std::size_t> maps = mapsOver(surface, light);
            if (maps.empty() && !material.normalMap) continue;  // this light can stay in the first pass

            std::vector<std::size_t>& shaderMaps = first.lighting.maps;
            const bool fitsShader =
                maps.size() <= mostMapsOfALight && shaderMaps.size() + maps.size() <= mostMapsInShader;
            if (hasShader && fitsShader) {
                shaderMaps.insert(shaderMaps.end(), maps.begin(), maps.end());
            } else {
                first.lighting.lights.reset(light);
                planLight(surface, light, maps);
            }
        }

        // The normal map is used by the later passes alone.
        Draw plain = surface.draw;
        plain.material.normalMap.reset();
        append(steps_, std::move(first), std::move(plain));
    }

    void addLaterPasses() {
        for (std::vector<Pass>& passes : later_)
            if (!passes.empty()) addLight(passes);
    }

private:
    /// The tiles of that light whose shadow maps cover some of the surface.
    std::vector<std::size_t> mapsOver(const Surface& surface, std::size_t light) const {
        std::vector<std::size_t> maps;
        if (!surface.shadedFrom[light]) return maps;
        for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
            if (tiles_[tile].light != light || !tiles_[tile].hasMap()) continue;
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
            if (tiles_[tile].light != light || tiles_[tile].region.classify(surface.bounds, sides) == Overlap::Out)
                continue;
            Step pass = passFor(surface, light);
            if (std::find(maps.begin(), maps.end(), tile) != maps.end()) pass.lighting.maps = {tile};
            pass.lighting.tile = tile;
            pass.state.clipToTile = sides;
            pass.state.depth.bias = biasOfClippedPass(surface.step.state.depth);
            later_[light].push_back({std::move(pass), &surface});
        }
    }

    void addLight(std::vector<Pass>& passes) {
        // Equal states go together.
        std::stable_sort(passes.begin(), passes.end(), [](const Pass& a, const Pass& b) {
            return std::tie(a.step.lighting.tile, a.step.lighting.maps) <
                   std::tie(b.step.lighting.tile, b.step.lighting.maps);
        });

        // A pass draws only where the stencil's lit bit is 0, and sets it there. So no pixel gets the light twice.
        const unsigned litBit = mayOverlap(passes) ? StencilLayout(frame_.viewport.stencilBits).litBit : 0;
        Bounds lit;
        for (Pass& pass : passes) {
            StencilState& stencil = pass.step.state.stencil;
            if (litBit != 0) stencil = {stencil.reference, stencil.testMask | litBit, StencilOp::Invert, litBit};
            append(steps_, std::move(pass.step), pass.surface->draw);
            lit.add(pass.surface->bounds);
        }
        if (litBit != 0) clearLitBit(litBit, lit);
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
};

}  // namespace

void appendLit(Steps& steps, std::span<const Surface> surfaces, const Frame& frame, const View& view,
               std::span<const ShadowTile> tiles) {
    LightPasses passes(steps, frame, view, tiles);
    for (const Surface& surface : surfaces) passes.addFirstPass(surface);
    passes.addLaterPasses();
}

}  // namespace mirrorlab
