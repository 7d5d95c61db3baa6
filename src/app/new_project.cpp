#include "app/new_project.hpp"

#include <iostream>
#include <system_error>

#include "app/platform/platform.hpp"
#include "edit/pack/engine_files.hpp"

namespace mirrorlab {
namespace {

void writeAll(const FileContents& files, const fs::path& folder) {
    for (const auto& [place, bytes] : files) {
        const fs::path file = folder / place;
        std::error_code error;
        fs::create_directories(file.parent_path(), error);
        if (error) throw std::runtime_error(fmt::format("{}: {}", toText(file.parent_path()), error.message()));
        writeFile(file, bytes);
    }
}

}  // namespace

void runNew(const Options& options) {
    const fs::path& folder = options.output;
    if (folder.empty()) throw std::runtime_error("new needs a folder's name");
    const bool wasThere = fs::exists(folder);
    if (wasThere && !(fs::is_directory(folder) && fs::is_empty(folder)))
        throw std::runtime_error(toText(folder) + " is there already; choose a new folder, or an empty one");

    const fs::path engine = engineFolder();
    FileContents files = exampleFiles(engine, options.example);
    files.merge(buildFiles(engine));
    files.merge(engineFiles(engine));
    try {
        writeAll(files, folder);
    } catch (const std::runtime_error&) {
        std::error_code ignored;
        for (const auto& [place, bytes] : files) fs::remove_all(folder / *place.begin(), ignored);
        if (!wasThere) fs::remove(folder, ignored);
        throw;
    }
    std::cout << "Wrote " << toText(folder) << ". Your code is in main.cpp.\n" << adviceOnBuilding(folder);
}

}  // namespace mirrorlab
