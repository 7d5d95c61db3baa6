#include "io/model/model_file.hpp"

#include <unordered_map>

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

void nameParts(std::span<Object> parts) {
    std::unordered_map<std::string, std::size_t> uses;
    for (Object& part : parts) {
        const std::string name = part.name.empty() ? "part" : part.name;
        part.partName = name;
        while (uses.contains(part.partName)) part.partName = fmt::format("{} #{}", name, ++uses[name]);
        uses[part.partName] = 1;
    }
}

}  // namespace

const Model& readModel(const fs::path& path, Loading& loading) {
    const fs::path key = fs::absolute(path).lexically_normal();
    if (const auto known = loading.assets.models.find(key); known != loading.assets.models.end()) return known->second;
    loading.files.noteUsed(path);
    const ModelSource source{path, loading};
    ModelData data = readData(source);
    const Matrix toUpright = data.toUpright;
    Model model{objectsOf(std::move(data), source), toUpright};
    nameParts(std::span(model.objects).subspan(1));
    return loading.assets.models[key] = std::move(model);
}

}  // namespace mirrorlab
