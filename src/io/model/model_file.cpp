#include "io/model/model_file.hpp"

#include "io/limits.hpp"
#include "io/model/model_objects.hpp"
#include "io/model/readers.hpp"

namespace mirrorlab {
namespace {

ModelData readData(const ModelSource& source) {
    std::string bytes = readFile(source.path, maxModelBytes);
    if (bytes.starts_with(byteOrderMark)) bytes.erase(0, byteOrderMark.size());
    const std::string format = lowerCase(toText(source.path.extension()));
    if (format == ".obj") return readObj(bytes, source);
    if (format == ".ply" || lowerCase(bytes.substr(0, 4)) == "ply\n" || bytes.starts_with("ply\r"))
        return readPly(bytes, source);
    if (format == ".gltf" || format == ".glb" || bytes.starts_with("glTF"))
        if (auto data = readGltf(bytes, source)) return std::move(*data);
    return readWithAssimp(std::move(bytes), source);
}

}  // namespace

Model readModel(const fs::path& path, LoadLog& log) {
    log.use(path);
    const ModelSource source{path, log};
    ModelData data = readData(source);
    const Matrix toUpright = data.toUpright;
    return {objectsOf(std::move(data), source), toUpright};
}

}  // namespace mirrorlab
