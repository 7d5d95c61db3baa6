#include "io/model/assimp_folder.hpp"

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "io/limits.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// Assimp never returns from a PLY header that is cut off, and makes up whatever a short body lacks.
void checkPlyIsWhole(std::string_view bytes, const fs::path& path) {
    const std::size_t headerSize = bytes.find("end_header");
    if (headerSize == std::string_view::npos)
        throw std::runtime_error(toText(path) + ": the file is cut off: it has no end_header");

    std::istringstream header{std::string(bytes.substr(0, headerSize))};
    double records = 0;
    bool isText = false;
    for (std::string line; std::getline(header, line);) {
        std::string keyword, name;
        double count = 0;
        std::istringstream(line) >> keyword >> name >> count;
        isText |= keyword == "format" && name == "ascii";
        if (keyword != "element") continue;
        records += std::abs(count);
        if (name == "face" && count > maxTriangles) throw tooManyTriangles(path);
    }
    const std::string_view body = bytes.substr(headerSize);
    const std::ptrdiff_t room = isText ? std::count(body.begin(), body.end(), '\n') : std::ssize(body) / 3;
    if (records > static_cast<double>(room))
        throw std::runtime_error(toText(path) + ": the file is cut off: it holds less than its header declares");
}

}  // namespace

ModelFolder::ModelFolder(fs::path model, LoadLog& log) : model_(std::move(model)), log_(log), wavefront_(log) {
    contentsOf(model_);
}

Assimp::IOStream* ModelFolder::Open(const char* name, const char* /*mode*/) {
    const auto path = log_.use(name, model_.parent_path());
    if (!path) return nullptr;
    const std::string& bytes = contentsOf(*path);
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
}

void ModelFolder::Close(Assimp::IOStream* stream) { delete stream; }

const std::string& ModelFolder::contentsOf(const fs::path& path) {
    const fs::path key = path.lexically_normal();
    if (const auto known = contents_.find(key); known != contents_.end()) return known->second;

    std::string bytes = readFile(path, maxModelBytes);
    const std::string format = lowerCase(toText(model_.extension()));
    if (path == model_ && bytes.starts_with(byteOrderMark)) bytes.erase(0, byteOrderMark.size());
    if (format == ".obj") bytes = wavefront_.clean(bytes, path);
    if (format == ".ply") checkPlyIsWhole(bytes, path);
    if (format == ".stl" && bytes.find('\0') == std::string::npos) {
        bytes = lowerCase(bytes.erase(0, bytes.find_first_not_of(" \t\r\n")));
        if (bytes.starts_with("solid") && bytes.rfind("endsolid") == std::string::npos)
            log_.warn(toText(path) + ": the file may be cut off: it has no endsolid");
    }
    return contents_[key] = std::move(bytes);
}

}  // namespace mirrorlab
