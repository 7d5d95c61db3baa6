#include "gl/mesh_buffers.hpp"

#include <cstddef>

namespace mirrorlab {
namespace {

/// While a buffer is bound, GL reads a pointer as an offset into it.
const void* offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

template <class Element>
GlBuffer upload(GLenum target, const std::vector<Element>& elements) {
    GlBuffer buffer;
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(), GL_STATIC_DRAW);
    return buffer;
}

/// For colours that are worked out anew for each draw. It leaves the buffer bound.
void stream(std::optional<GlBuffer>& buffer, std::span<const Rgba> colors) {
    if (!buffer) buffer.emplace();
    glBindBuffer(GL_ARRAY_BUFFER, buffer->name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(colors.size_bytes()), colors.data(), GL_STREAM_DRAW);
}

void setArray(GLenum array, bool enabled) {
    if (enabled)
        glEnableClientState(array);
    else
        glDisableClientState(array);
}

void setHighlights(bool enabled) {
    setArray(GL_SECONDARY_COLOR_ARRAY, enabled);
    setEnabled(GL_COLOR_SUM, enabled);
}

void setUvArray(GLenum unit, bool enabled) {
    glClientActiveTexture(unit);
    if (enabled) glTexCoordPointer(2, GL_FLOAT, sizeof(Vertex), offset(offsetof(Vertex, uv)));
    setArray(GL_TEXTURE_COORD_ARRAY, enabled);
}

}  // namespace

const MeshBuffers::Buffers& MeshBuffers::bind(const Mesh& mesh, const Attributes& attributes) {
    const Buffers& buffers = buffers_.get(mesh, [&] {
        return Buffers{upload(GL_ARRAY_BUFFER, mesh.vertices), upload(GL_ELEMENT_ARRAY_BUFFER, mesh.indices)};
    });
    const bool overridden = !attributes.colorOverride.empty();
    if (&mesh == boundMesh_ && !overridden && attributes.normal == bound_.normal && attributes.uv == bound_.uv &&
        attributes.color == bound_.color && attributes.uvOnLastUnit == bound_.uvOnLastUnit)
        return buffers;

    glBindBuffer(GL_ARRAY_BUFFER, buffers.vertices.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers.indices.name());
    glVertexPointer(3, GL_FLOAT, sizeof(Vertex), offset(offsetof(Vertex, position)));
    glNormalPointer(GL_FLOAT, sizeof(Vertex), offset(offsetof(Vertex, normal)));
    glColorPointer(4, GL_FLOAT, sizeof(Vertex), offset(offsetof(Vertex, color)));
    setArray(GL_VERTEX_ARRAY, true);
    setArray(GL_NORMAL_ARRAY, attributes.normal);
    setArray(GL_COLOR_ARRAY, attributes.color || overridden);
    const bool hasHighlights = !attributes.highlights.empty();
    setHighlights(hasHighlights);
    setUvArray(GL_TEXTURE0, attributes.uv);
    if (attributes.uvOnLastUnit || bound_.uvOnLastUnit) setUvArray(GL_TEXTURE3, attributes.uvOnLastUnit);
    if (overridden) {
        stream(colors_, attributes.colorOverride);
        glColorPointer(4, GL_FLOAT, 0, nullptr);
    }
    if (hasHighlights) {
        stream(highlights_, attributes.highlights);
        glSecondaryColorPointer(3, GL_FLOAT, sizeof(Rgba), nullptr);
    }
    boundMesh_ = overridden ? nullptr : &mesh;
    bound_ = attributes;
    return buffers;
}

void MeshBuffers::submit(const Draw& draw, const Attributes& attributes) {
    const Buffers& buffers = bind(*draw.mesh, attributes);
    if (!draw.triangles.indices.empty()) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(draw.triangles.indices.size()), GL_UNSIGNED_INT,
                       draw.triangles.indices.data());
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers.indices.name());
        return;
    }
    counts_.clear();
    offsets_.clear();
    for (const IndexRange range : draw.triangles.ranges) {
        counts_.push_back(static_cast<GLsizei>(range.count));
        offsets_.push_back(offset(range.first * sizeof(Index)));
    }
    glMultiDrawElements(GL_TRIANGLES, counts_.data(), GL_UNSIGNED_INT, offsets_.data(),
                        static_cast<GLsizei>(counts_.size()));
}

void MeshBuffers::finish() {
    if (bound_.uvOnLastUnit) setUvArray(GL_TEXTURE3, false);
    setUvArray(GL_TEXTURE0, false);
    setArray(GL_VERTEX_ARRAY, false);
    setArray(GL_NORMAL_ARRAY, false);
    setArray(GL_COLOR_ARRAY, false);
    setHighlights(false);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
    colors_.reset();
    highlights_.reset();
    boundMesh_ = nullptr;
    bound_ = {};
}

}  // namespace mirrorlab
