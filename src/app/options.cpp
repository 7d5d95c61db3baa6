#include "app/options.hpp"

#include <iostream>

namespace mirrorlab {

LoadedScene loadAsAsked(const Options& options, LoadLog& log) {
    const auto printWarnings = [&] {
        for (const std::string& warning : log.warnings()) printWarning(warning);
    };
    try {
        LoadedScene loaded = loadScene(options.file, log, options.up);
        for (const std::string& assignment : options.assignments) applyAssignment(loaded.settings, assignment);
        loaded.scene.objects.setTime(options.seconds);
        printWarnings();
        return loaded;
    } catch (const std::runtime_error&) {
        printWarnings();
        throw;
    }
}

void printWarning(const std::string& warning) { std::cerr << "mirrorlab: warning: " << warning << '\n'; }

}  // namespace mirrorlab
