#include "edit/pack/engine_files.hpp"

#include "io/limits.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// Adds a file, or all that is under a folder, at that place.
void addTree(const fs::path& from, const fs::path& place, FileContents& files) {
    if (!fs::is_directory(from)) {
        files[place] = readFile(from, maxModelBytes);
        return;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(from))
        if (!entry.is_symlink()) addTree(entry.path(), place / entry.path().filename(), files);
}

}  // namespace

FileContents engineFiles(const fs::path& engine, const fs::path& place) {
    FileContents files;
    // The lesson shows floor.cpp, and `selftest` compares with the references.
    for (const char* part : {"CMakeLists.txt", "LICENSE", "vcpkg.json", "cmake", "include", "src", "shaders", "models",
                             "examples/floor.cpp", "examples/programs", "examples/project", "tests/reference"})
        addTree(engine / part, place / part, files);
    return files;
}

FileContents buildFiles(const fs::path& engine) {
    FileContents files;
    addTree(engine / "examples/project", "", files);
    return files;
}

FileContents exampleFiles(const fs::path& engine, const std::string& name) {
    const fs::path folder = engine / "examples/programs";
    std::map<std::string, fs::path> examples;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        examples[toText(entry.path().filename())] = entry.path();
    if (!examples.contains(name))
        throw std::runtime_error(fmt::format("unknown example {}{}", inQuotes(name), nearestKey(name, examples)));

    FileContents files;
    addTree(examples.at(name), "", files);
    return files;
}

}  // namespace mirrorlab
