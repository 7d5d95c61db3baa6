#include "game/own_mesh.hpp"

#include "io/model/model_objects.hpp"

namespace mirrorlab {

Model modelOfMesh(const std::vector<Vec3>& vertices, const std::vector<std::vector<int>>& faces) {
    Loading loading;
    loading.files.search = FileSearch(std::make_shared<MemoryFiles>());
    ModelLinker linker("addMesh", loading);
    const ModelSource source{"addMesh", loading, linker};
    if (faces.size() > maxTriangles) throw tooManyTriangles(source.path);
    for (std::size_t i = 0; i < vertices.size(); ++i)
        if (!isFinite(toVector(toFloats(vertices[i]))))
            source.fail(fmt::format("vertex {} has a number that is not finite", i));

    ModelData::Part part;
    for (const std::vector<int>& face : faces) {
        if (face.size() < 3) source.fail(fmt::format("face {} has fewer than three corners", part.faces.size()));
        for (const int corner : face) {
            if (!isIndexInto(corner, vertices.size()))
                source.fail(fmt::format("face {} names vertex {}, but there are {}, numbered from 0", part.faces.size(),
                                        corner, vertices.size()));
            part.corners.push_back({toFloats(vertices[static_cast<std::size_t>(corner)])});
        }
        part.faces.push_back({static_cast<Index>(face.size())});
    }

    ModelData data;
    data.parts.push_back(std::move(part));
    data.nodes.front().parts = {0};
    return modelOf(std::move(data), source);
}

}  // namespace mirrorlab
