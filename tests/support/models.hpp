#pragma once

#include "io/image/image_file.hpp"
#include "io/model/model_file.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {

/// For tests of what a reader makes of a file.
class ModelTest : public testing::Test {
protected:
    /// Its objects that have a mesh.
    std::vector<Object> read(const std::string& name, std::string_view bytes) {
        loading = {};
        objects = Hierarchy(readModel(write(name, bytes), loading).objects);
        std::vector<Object> parts;
        for (const ObjectId id : objects.family(noObject))
            if (objects[id].mesh) parts.push_back(objects[id]);
        return parts;
    }

    /// In a folder whose neighbours belong to no other test.
    fs::path write(const std::string& name, std::string_view bytes) const {
        return folder.write("pack/models" / toPath(name), bytes);
    }

    void writeTexture(const std::string& name, Color color) const {
        write(name, encodePng(checkerImage(color, color)));
    }

    std::string warnings() const {
        std::string all;
        for (const std::string& warning : loading.warnings.all()) all += warning + '\n';
        return all;
    }

    /// Of the mesh's vertices, the one that is farthest along the direction.
    static Vertex cornerOf(const Object& part, Vec3 direction) {
        return *std::max_element(part.mesh->vertices.begin(), part.mesh->vertices.end(),
                                 [&](const Vertex& a, const Vertex& b) {
                                     return dot(toVector(a.position), direction) < dot(toVector(b.position), direction);
                                 });
    }

    ScratchFolder folder;
    Loading loading;
    Hierarchy objects;
};

inline testing::AssertionResult isNear(Color actual, Color expected) { return isColor(toPixel(actual), expected, 1); }

}  // namespace mirrorlab
