#pragma once

#include <optional>

#include "gl/gl.hpp"
#include "gl/resource_cache.hpp"
#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// The parts of a vertex that a draw needs besides its position. GL fetches no others.
struct Attributes {
    bool normal = false;
    bool uv = false;
    bool color = false;
    bool uvOnLastUnit = false;              // as well as on the first
    std::span<const Rgba> colorOverride{};  // one for each vertex, in place of the mesh's own
    std::span<const Rgba> highlights{};     // with those: a secondary colour for each vertex
};

/// Keeps meshes in buffer objects, and sends draws from them.
class MeshBuffers {
public:
    void submit(const Draw& draw, const Attributes& attributes);
    /// Unbinds everything.
    void finish();
    void dropUnused() { buffers_.dropUnused(); }
    void clear() { buffers_.clear(); }

private:
    struct Buffers {
        GlBuffer vertices, indices;
    };

    const Buffers& bind(const Mesh& mesh, const Attributes& attributes);

    ResourceCache<Mesh, Buffers> buffers_;
    std::optional<GlBuffer> colors_;
    std::optional<GlBuffer> highlights_;
    const Mesh* boundMesh_ = nullptr;
    Attributes bound_;
    std::vector<GLsizei> counts_;
    std::vector<const void*> offsets_;
};

}  // namespace mirrorlab
