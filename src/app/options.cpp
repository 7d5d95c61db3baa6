#include "app/options.hpp"

#include <iostream>
#include <system_error>

#include "about_build.hpp"
#include "app/platform/platform.hpp"
#include "app/progress.hpp"
#include "io/scene/camera_reader.hpp"
#include "text/text.hpp"

namespace mirrorlab {

namespace {

/// The first of the engine's possible folders that has that file. Empty if none has.
fs::path engineFolderWith(const fs::path& file) {
    const fs::path home = programPath().parent_path();
    std::error_code ignored;
    for (const fs::path& folder : {home, home.parent_path() / "share/mirrorlab", toPath(folderBuiltFrom)})
        if (fs::exists(folder / file, ignored)) return folder;
    return {};
}

}  // namespace

fs::path shippedFolder() {
    const fs::path folder = engineFolderWith("models/showroom.toml");
    return (folder.empty() ? programPath().parent_path() : folder) / "models";
}

fs::path engineFolder() {
    fs::path folder = engineFolderWith("cmake/OfferEngine.cmake");
    if (folder.empty())
        throw std::runtime_error(fmt::format("cannot find the engine's source, which was in {}", folderBuiltFrom));
    return folder;
}

fs::path shippedScenePath(std::string_view name) { return (shippedFolder() / name).concat(".toml"); }

LoadedScene loadAsAsked(const Options& options, Loading& loading) {
    const auto printWarnings = [&] {
        for (const std::string& warning : loading.warnings.all()) printWarning(warning);
    };
    try {
        const SlowNotice notice("loading " + printable(toText(options.file.filename())));
        LoadedScene loaded;
        loading.files.shippedFolder = shippedFolder();
        callOnLargeStack([&] { loaded = loadScene(options.file, loading, options.alone); });
        loaded.settings = withAssignments(loaded.settings, options);
        if (options.alone.clip && isSceneFile(loaded.home))
            throw std::runtime_error("--clip is for a model that is opened alone; in a scene file, write 'clip'");
        if (!options.camera.empty()) loaded.scene.chooseCamera(findCamera(loaded.scene.cameras, options.camera));
        loaded.scene.setTime(options.seconds);
        printWarnings();
        return loaded;
    } catch (const std::runtime_error&) {
        printWarnings();
        throw;
    }
}

void startGame(const Options& options) {
    RunningGame& game = *options.game;
    game.aspect = static_cast<double>(options.width) / options.height;
    if (!options.keyScript.empty()) {
        game.loading().files.noteUsed(options.keyScript);
        game.setScript(readKeyScript(options.keyScript));
    }
    game.start();
    game.throwIfFailed();
    if (!options.camera.empty()) game.chooseCamera(findCamera(game.scene().cameras, options.camera));
    runGameUntil(game, options.seconds);
}

void runGameUntil(RunningGame& game, double seconds) {
    constexpr double longest = 24 * 60 * 60;
    if (seconds > longest) throw std::runtime_error("a program's clock can be run on for at most 86,400 seconds");
    game.runUntil(seconds);
    game.throwIfFailed();
}

Settings withAssignments(Settings settings, const Options& options) {
    for (const std::string& assignment : options.assignments) applyAssignment(settings, assignment);
    return settings;
}

void printWarning(const std::string& warning) { std::cerr << "mirrorlab: warning: " << warning << '\n'; }

}  // namespace mirrorlab
