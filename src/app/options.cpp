#include "app/options.hpp"

#include <iostream>

#include "app/slow_notice.hpp"
#include "text/text.hpp"

namespace mirrorlab {

LoadedScene loadAsAsked(const Options& options, LoadLog& log) {
    const auto printWarnings = [&] {
        for (const std::string& warning : log.warnings()) printWarning(warning);
    };
    try {
        const SlowNotice notice("loading " + printable(options.file.filename().string()));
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
