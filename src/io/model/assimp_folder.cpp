#include "io/model/assimp_folder.hpp"

#include <assimp/MemoryIOWrapper.h>

#include "io/limits.hpp"

namespace mirrorlab {

AssimpFolder::AssimpFolder(std::string bytes, const ModelSource& source) : source_(source) {
    // Assimp reads a text STL only if it is in lower case and has no blanks before its first word. So it is made so.
    const bool isTextStl =
        lowerCase(toText(source.path.extension())) == ".stl" && bytes.find('\0') == std::string::npos;
    if (isTextStl) {
        bytes.erase(0, bytes.find_first_not_of(" \t\r\n"));
        bytes = lowerCase(std::move(bytes));
        if (bytes.starts_with("solid") && bytes.rfind("endsolid") == std::string::npos)
            source.warn("the file may be cut off: it has no endsolid");
    }
    contents_[source.path.lexically_normal()] = std::move(bytes);
}

Assimp::IOStream* AssimpFolder::Open(const char* name, const char* /*mode*/) {
    const auto path = source_.loading.files.find(name, source_.path.parent_path());
    if (!path) return nullptr;
    const std::string& bytes = contentsOf(*path);
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
}

void AssimpFolder::Close(Assimp::IOStream* stream) { delete stream; }

const std::string& AssimpFolder::contentsOf(const fs::path& path) {
    const fs::path key = path.lexically_normal();
    if (!contents_.contains(key)) contents_.emplace(key, readFile(path, maxModelBytes));
    return contents_.at(key);
}

}  // namespace mirrorlab
