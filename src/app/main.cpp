#include <exception>
#include <iostream>
#include <new>

#include "app/command_line.hpp"
#include "app/platform/platform.hpp"
#include "app/selftest.hpp"
#include "app/subcommands.hpp"
#include "app/window/application.hpp"

namespace mirrorlab {
namespace {

ExitStatus run(const Options& options) {
    switch (options.action) {
        case Options::Action::Window: runWindow(options); break;
        case Options::Action::Render: runRender(options); break;
        case Options::Action::Check: runCheck(options); break;
        case Options::Action::Bench: runBench(options); break;
        case Options::Action::Report: runReport(options); break;
        case Options::Action::Pack: runPack(options); break;
        case Options::Action::Selftest: runSelftest(); break;
    }
    if (!std::cout.flush()) throw std::runtime_error("cannot write to the standard output");
    return ExitStatus::Done;
}

}  // namespace
}  // namespace mirrorlab

int main(int argc, char** argv) {
    using namespace mirrorlab;
    prepareProcess();
    bool opensWindow = false;
    try {
        const auto parsed = parseCommandLine(argc, argv);
        const auto* options = std::get_if<Options>(&parsed);
        if (options == nullptr) return static_cast<int>(std::get<ExitStatus>(parsed));
        opensWindow = options->action == Options::Action::Window;
        return static_cast<int>(run(*options));
    } catch (const std::bad_alloc&) {
        std::cerr << "mirrorlab: error: there is not enough memory\n";
    } catch (const std::exception& error) {
        std::cerr << "mirrorlab: error: " << error.what() << '\n';
    }
    if (opensWindow) letErrorBeRead();
    return static_cast<int>(ExitStatus::Failed);
}
