#include "app/options.hpp"

#include <iostream>
#include <system_error>

#include "app/platform/platform.hpp"
#include "app/progress.hpp"
#include "io/scene/camera_reader.hpp"
#include "text/text.hpp"

namespace mirrorlab {

fs::path shippedFolder() {
    const fs::path home = programPath().parent_path();
    const fs::path installed = home.parent_path() / "share/mirrorlab/models";
    std::error_code ignored;
    const bool isInstalled = !fs::exists(home / "models/showroom.toml", ignored) && fs::exists(installed, ignored);
    return isInstalled ? installed : home / "models";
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
        for (const std::string& assignment : options.assignments) applyAssignment(loaded.settings, assignment);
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

void printWarning(const std::string& warning) { std::cerr << "mirrorlab: warning: " << warning << '\n'; }

}  // namespace mirrorlab
