#include "app/project_pack.hpp"

#include <iostream>

#include "app/options.hpp"
#include "app/platform/platform.hpp"
#include "io/archive/zip_file.hpp"

namespace mirrorlab {
namespace {

void printNote(const std::string& note) { std::cerr << "mirrorlab: note: " << note << '\n'; }

void noteWhatIsLeftOut(const std::vector<fs::path>& files) {
    constexpr std::size_t most = 12;
    for (std::size_t i = 0; i < std::min(files.size(), most); ++i)
        printNote("left out, as nothing is known to use it: " + printable(toText(files[i]), 1000));
    if (files.size() > most) printNote(fmt::format("and {} more", files.size() - most));
    if (!files.empty()) printNote("if the program needs one of those, pack it with --with FILE");
}

}  // namespace

ProjectFiles projectFilesOf(RunningGame& game, const std::vector<fs::path>& agreed) {
    // The source may have been moved since it was built, together with its level.
    const fs::path source =
        fs::exists(game.sourceFile) ? game.sourceFile : game.levelFile().parent_path() / game.sourceFile.filename();
    if (!fs::exists(source))
        throw std::runtime_error(
            fmt::format("cannot find the program's source, {}; build it again", toText(game.sourceFile)));

    std::optional<ProjectFiles> files;
    callOnLargeStack([&] {
        files.emplace(ProjectFiles::Origin{projectFolderOf(source), game.levelFile(), engineFolder(), shippedFolder(),
                                           game.loading().files.used(), agreed});
    });
    return std::move(*files);
}

void writeProjectPack(const fs::path& zip, const ProjectFiles& files, const std::string& report,
                      const std::string& recording) {
    FileContents more{{reportInPack, report}};
    if (!recording.empty()) more[recordingInPack] = recording;
    const Pack pack = files.layOut(std::move(more));
    try {
        callOnLargeStack([&] { files.check(pack); });
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(
            fmt::format("{}: it was not written, because it failed when read back: {}", toText(zip), error.what()));
    }
    writeFile(zip, encodeZip(pack.files->contents(), zip));

    std::vector<fs::path> leftOut = files.leftOutOf(pack);
    std::erase_if(leftOut, [&](const fs::path& file) { return file.filename() == zip.filename(); });
    noteWhatIsLeftOut(leftOut);
    const std::string engine = toPortableText(pack.shippedFolder.parent_path());
    if (pack.files->contents().at("CMakeLists.txt").find("add_subdirectory(" + engine) == std::string::npos)
        printNote(fmt::format("the engine is in the ZIP's folder {0}. To build with that, write add_subdirectory({0})",
                              engine));
}

}  // namespace mirrorlab
