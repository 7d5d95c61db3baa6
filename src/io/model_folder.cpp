#include "io/model_folder.hpp"

#include <assimp/MemoryIOWrapper.h>

#include "io/limits.hpp"
#include "io/wavefront_text.hpp"
#include "plan/text.hpp"

namespace mirrorlab {

Assimp::IOStream* ModelFolder::Open(const char* name, const char* /*mode*/) {
    const auto path = log_.use(name, model_.parent_path());
    if (!path) return nullptr;
    auto known = contents_.find(*path);  // Assimp opens a file several times
    if (known == contents_.end()) known = contents_.emplace(*path, contentsOf(*path)).first;
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(known->second.data()),
                                      known->second.size());
}

void ModelFolder::Close(Assimp::IOStream* stream) { delete stream; }

std::string ModelFolder::contentsOf(const fs::path& path) {
    std::string bytes = readFile(path, maxModelBytes);
    if (lowerCase(model_.extension().string()) != ".obj") return bytes;

    CleanText clean = cleanWavefront(bytes, path.string());
    for (const std::string& library : clean.materialLibraries)
        if (!log_.use(library, model_.parent_path()))
            log_.warn(
                concat(path.string(), ": cannot find the material file ", inQuotes(library), "; drawing without it"));
    return std::move(clean.text);
}

}  // namespace mirrorlab
