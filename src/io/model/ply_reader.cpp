#include <algorithm>
#include <map>

#include "io/limits.hpp"
#include "io/model/ply_table.hpp"
#include "io/model/readers.hpp"

namespace mirrorlab {
namespace {

double valueOf(const PlyColumn* column, std::size_t record) { return column != nullptr ? column->values[record] : 0; }

/// Three columns that hold the x, y and z of a vector. A column that the file lacks reads as 0.
struct VectorColumns {
    const PlyColumn* x;
    const PlyColumn* y;
    const PlyColumn* z;

    Vec3 at(std::size_t record) const { return {valueOf(x, record), valueOf(y, record), valueOf(z, record)}; }
};

/// Gives a colour for each record, or an empty list if the element has no colours.
std::vector<Color> colorsOf(const PlyElement& element) {
    const std::array channels{element.numbers({"red", "r", "diffuse_red"}),
                              element.numbers({"green", "g", "diffuse_green"}),
                              element.numbers({"blue", "b", "diffuse_blue"})};
    double brightest = 0;
    for (const PlyColumn* channel : channels) {
        if (channel == nullptr) return {};
        // Integers run at least to 255, even in a dark model.
        if (channel->type.kind != BinaryNumber::Kind::Real) brightest = std::max(brightest, 255.0);
        for (const double value : channel->values) brightest = std::max(brightest, value);
    }
    const double full = fullScaleFor(brightest);
    std::vector<Color> colors(element.count);
    for (std::size_t i = 0; i < colors.size(); ++i)
        colors[i] =
            toColor(channels[0]->values[i] / full, channels[1]->values[i] / full, channels[2]->values[i] / full);
    return colors;
}

class PlyReader {
public:
    PlyReader(PlyTable table, const ModelSource& source) : table_(std::move(table)), source_(source) {}

    ModelData read() {
        readVertices();
        readFaces();
        readStrips();
        if (!hasUvs_)
            for (ModelData::Part& part : model_.parts) source_.dropTextures(part.material);
        return std::move(model_);
    }

private:
    void readVertices() {
        const PlyElement& element = table_["vertex"];
        const VectorColumns positions{element.numbers({"x"}), element.numbers({"y"}), element.numbers({"z"})};
        const VectorColumns normals{element.numbers({"nx"}), element.numbers({"ny"}), element.numbers({"nz"})};
        const PlyColumn* u = element.numbers({"s", "u", "tx", "texture_u", "texture_s"});
        const PlyColumn* v = element.numbers({"t", "v", "ty", "texture_v", "texture_t"});
        const std::vector<Color> colors = colorsOf(element);
        const Vec3 shift = element.count > 0 ? recentringShift(positions.at(0)) : Vec3{};
        for (std::size_t i = 0; i < element.count; ++i) {
            Vertex vertex;
            vertex.position = toFloats(positions.at(i) - shift);
            vertex.normal = toFloats(normals.at(i));
            vertex.uv = {static_cast<float>(valueOf(u, i)), static_cast<float>(valueOf(v, i))};
            if (!colors.empty()) vertex.color = colors[i];
            vertices_.push_back(vertex);
        }
        model_.nodes.front().nodeToParent = translation(shift);
        hasUvs_ = u != nullptr;
        hasColors_ = !colors.empty();
    }

    void readFaces() {
        const PlyElement& element = table_["face"];
        const PlyColumn* indices = element.lists({"vertex_indices", "vertex_index"});
        const PlyColumn* uvs = element.lists({"texcoord"});
        const PlyColumn* texture = element.numbers({"texnumber"});
        const PlyColumn* material = element.numbers({"material_index"});
        const std::vector<Color> colors = colorsOf(element);
        const std::vector<Color> materialColors = hasColors_ ? std::vector<Color>{} : colorsOf(table_["material"]);
        if (uvs != nullptr) hasUvs_ = true;
        if (!colors.empty() || !materialColors.empty()) hasColors_ = true;
        if (indices == nullptr) return;

        // A face's own colour wins over its vertices' colours, and those win over its material's.
        for (std::size_t face = 0; face < element.count; ++face) {
            const std::span<Vertex> corners = addFace(indices->list(face), valueOf(texture, face));
            const double materialIndex = valueOf(material, face);
            const std::span<const double> faceUvs = uvs != nullptr ? uvs->list(face) : std::span<const double>();
            for (std::size_t i = 0; i < corners.size(); ++i) {
                if (isIndexInto(materialIndex, materialColors.size()))
                    corners[i].color = materialColors[static_cast<std::size_t>(materialIndex)];
                if (!colors.empty()) corners[i].color = colors[face];
                if (faceUvs.size() == 2 * corners.size())
                    corners[i].uv = {static_cast<float>(faceUvs[2 * i]), static_cast<float>(faceUvs[2 * i + 1])};
            }
        }
    }

    void readStrips() {
        const PlyElement& element = table_["tristrips"];
        const PlyColumn* strips = element.lists({"vertex_indices", "vertex_index"});
        if (strips == nullptr) return;
        for (std::size_t record = 0; record < element.count; ++record) addStrip(strips->list(record));
    }

    /// In a triangle strip, each index makes a triangle with the two before it. An index of -1 starts a new strip.
    void addStrip(std::span<const double> strip) {
        std::size_t length = 0;
        for (std::size_t i = 0; i < strip.size(); ++i) {
            length = strip[i] < 0 ? 0 : length + 1;
            if (length < 3) continue;
            std::array corners{strip[i - 2], strip[i - 1], strip[i]};
            // Every second triangle of a strip is wound the other way.
            if (length % 2 == 0) std::swap(corners[0], corners[1]);
            addFace(corners, 0);
        }
    }

    /// Returns the new face's corners, for the caller to change.
    std::span<Vertex> addFace(std::span<const double> indices, double texture) {
        if (indices.size() < 3) {
            source_.warn("a face needs three corners; those with fewer are left out");
            return {};
        }
        triangles_ += indices.size() - 2;
        if (triangles_ > maxTriangles) throw tooManyTriangles(source_.path);
        const bool hasTexture = isIndexInto(texture, table_.textures.size());
        ModelData::Part& part = partWith(hasTexture ? static_cast<std::size_t>(texture) : table_.textures.size());
        part.faces.push_back({static_cast<Index>(indices.size())});
        for (const double index : indices) {
            if (!isIndexInto(index, vertices_.size())) source_.fail("a face names a vertex that does not exist");
            part.corners.push_back(vertices_[static_cast<std::size_t>(index)]);
        }
        return std::span(part.corners).last(indices.size());
    }

    /// The faces of each texture make one part. An index past the last texture stands for no texture.
    ModelData::Part& partWith(std::size_t texture) {
        const auto [entry, isNew] = partOfTexture_.try_emplace(texture, model_.parts.size());
        if (isNew) {
            const LoadedTexture loaded =
                texture < table_.textures.size() ? source_.texture(table_.textures[texture]) : LoadedTexture{};
            model_.nodes.front().parts.push_back(entry->second);
            model_.parts.push_back(
                {"", {.color = white, .texture = loaded.image, .alpha = loaded.alpha, .vertexColors = hasColors_}});
        }
        return model_.parts[entry->second];
    }

    PlyTable table_;
    const ModelSource& source_;
    ModelData model_;
    std::vector<Vertex> vertices_;
    std::map<std::size_t, std::size_t> partOfTexture_;
    std::size_t triangles_ = 0;
    bool hasUvs_ = false;
    bool hasColors_ = false;
};

}  // namespace

ModelData readPly(std::string_view bytes, const ModelSource& source) {
    return PlyReader(readPlyTable(bytes, source), source).read();
}

}  // namespace mirrorlab
