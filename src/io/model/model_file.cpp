#include "io/model/model_file.hpp"

#include "io/archive/zip_candidates.hpp"
#include "io/model/model_objects.hpp"
#include "io/model/readers.hpp"

namespace mirrorlab {
namespace {

ModelData readData(const ModelSource& source) {
    std::string bytes = source.read(source.path);
    if (bytes.starts_with(byteOrderMark)) bytes.erase(0, byteOrderMark.size());
    const std::string format = lowerCase(toText(source.path.extension()));
    if (format == ".obj") return readObj(bytes, source);
    const bool startsLikePly = lowerCase(bytes.substr(0, 4)) == "ply\n" || bytes.starts_with("ply\r");
    if (format == ".ply" || startsLikePly) return readPly(bytes, source);
    if (format == ".gltf" || format == ".glb" || bytes.starts_with("glTF")) {
        std::optional<ModelData> data = readGltf(bytes, source);
        if (data) return std::move(*data);  // otherwise it is glTF 1, which Assimp reads
    }
    return readWithAssimp(std::move(bytes), source);
}

Model readModelFile(const fs::path& path, Loading& loading) {
    loading.files.noteUsed(path);
    ModelLinker linker(path, loading);
    const ModelSource source{path, loading, linker};
    Model model = modelOf(readData(source), source);
    model.links = linker.takeLinks();
    return model;
}

}  // namespace

const Model& readModel(const fs::path& modelOrZip, Loading& loading) {
    const fs::path path = fileMeantBy(modelOrZip, Wanted::Model, loading.files.source());
    const fs::path key = loading.files.source().placeOf(path);
    std::map<fs::path, Model>& models = loading.assets.models;
    if (!models.contains(key)) models.emplace(key, readModelFile(path, loading));

    const Model& model = models.at(key);
    for (const auto& [name, link] : model.links)
        if (link.file) loading.noteStandIn(*link.file, name.typed, name.namer.parent_path(), toText(name.namer));
    return model;
}

}  // namespace mirrorlab
