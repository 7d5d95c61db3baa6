#include "io/model/assimp_folder.hpp"

#include <assimp/MemoryIOWrapper.h>

#include <string_view>
#include <vector>

#include "io/model/allocation_limit.hpp"
#include "io/model/assimp_3mf.hpp"
#include "text/words.hpp"

namespace mirrorlab {
namespace {

/// An OFF file begins with its counts of vertices and faces, and Assimp takes their memory without a look at the rest.
bool offCountsAreBacked(std::string_view text) {
    const auto size = static_cast<double>(text.size());
    std::vector<double> counts;
    while (counts.size() < 2 && !text.empty()) {
        std::string_view line = takeLine(text);
        line = line.substr(0, line.find('#'));
        if (const std::size_t keyword = line.find("OFF"); keyword != std::string_view::npos)
            line.remove_prefix(keyword + 3);
        std::vector<std::string_view> words;
        splitIntoWords(line, words);
        for (const std::string_view word : words) counts.push_back(toNumber(word).value_or(0));
    }
    return counts.size() < 2 || counts[0] + counts[1] <= size;
}

}  // namespace

AssimpFolder::AssimpFolder(std::string bytes, const ModelSource& source) : source_(source) {
    const bool isOff = lowerCase(toText(source.path.extension())) == ".off" || bytes.starts_with("OFF");
    if (isOff && !offCountsAreBacked(bytes)) source.fail("the file is cut off: it holds less than its header declares");

    // Assimp reads a text STL only if it is in lower case and has no blanks before its first word. So it is made so.
    const bool isTextStl =
        lowerCase(toText(source.path.extension())) == ".stl" && bytes.find('\0') == std::string::npos;
    if (isTextStl) {
        bytes.erase(0, bytes.find_first_not_of(" \t\r\n"));
        bytes = lowerCase(std::move(bytes));
        if (bytes.starts_with("solid") && bytes.rfind("endsolid") == std::string::npos)
            source.warn("the file may be cut off: it has no endsolid");
    }

    const bool isZip = bytes.starts_with("PK\3\4");
    if (isZip) bytes = mended3mf(std::move(bytes), source);
    contents_[source.path.lexically_normal()] = std::move(bytes);
}

bool AssimpFolder::isModelItself(const char* name) const {
    return toPath(name).lexically_normal() == source_.path.filename();
}

bool AssimpFolder::Exists(const char* name) const {
    return isModelItself(name) || source_.linker.leadsAnywhere(ModelLink::Kind::Data, name);
}

Assimp::IOStream* AssimpFolder::Open(const char* name, const char* /*mode*/) {
    const std::optional<FoundFile> file =
        isModelItself(name) ? FoundFile{source_.path} : source_.linker.follow(ModelLink::Kind::Data, name).file;
    if (!file) return nullptr;
    const std::string& bytes = contentsOf(file->path);
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
}

void AssimpFolder::Close(Assimp::IOStream* stream) { delete stream; }

const std::string& AssimpFolder::contentsOf(const fs::path& path) {
    const fs::path key = path.lexically_normal();
    if (contents_.contains(key)) return contents_.at(key);
    {
        const AllocationLimit whileReading(3 * maxModelBytes);  // the file may be inflated from a ZIP
        contents_.emplace(key, source_.read(path));
    }
    AllocationLimit::raiseForFile(contents_.at(key).size());
    return contents_.at(key);
}

}  // namespace mirrorlab
