// How a `Game` starts and ends. Its other calls are in game/game.cpp.
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>

#include "app/command_line.hpp"
#include "app/new_project.hpp"
#include "app/platform/platform.hpp"
#include "app/selftest.hpp"
#include "app/subcommands.hpp"
#include "app/window/application.hpp"
#include "mirrorlab/game.hpp"

namespace mirrorlab {
namespace {

void runAction(const Options& options) {
    switch (options.action) {
        case Options::Action::Window: runWindow(options); break;
        case Options::Action::Render: runRender(options); break;
        case Options::Action::Check: runCheck(options); break;
        case Options::Action::Bench: runBench(options); break;
        case Options::Action::Report: runReport(options); break;
        case Options::Action::Pack: runPack(options); break;
        case Options::Action::Selftest: runSelftest(); break;
        case Options::Action::New: runNew(options); break;
    }
    if (!std::cout.flush()) throw std::runtime_error("cannot write to the standard output");
}

/// For a mistake before `run`, in a `main` that has no `try`.
[[noreturn]] void endWithMessage() {
    const std::exception_ptr thrown = std::current_exception();
    if (!thrown) std::abort();
    std::cout.flush();
    std::cerr << "mirrorlab: error: " << describeException(thrown) << '\n';
    abandonDrafts();
    letErrorBeRead();
    std::_Exit(static_cast<int>(ExitStatus::Failed));
}

std::unique_ptr<RunningGame> newGame(const std::string& file, const fs::path& sourceFile) {
    std::set_terminate(endWithMessage);
    const std::vector<fs::path> levelFolders{programPath().parent_path(), sourceFile.parent_path()};
    auto game = std::make_unique<RunningGame>(
        toPath(file), EngineSetup{shippedFolder(), levelFolders, printWarning, callOnLargeStack});
    game->sourceFile = sourceFile;
    return game;
}

}  // namespace

Game::Game(const std::string& file, const char* sourceFile) : game_(newGame(file, toPath(sourceFile))) {}

Game::Game(Viewer /*viewer*/) : game_(newGame("", {})), isViewer_(true) {}

Game Game::viewer() { return Game(Viewer{}); }

Game::~Game() = default;

int Game::run(int argc, const char* const* argv) {
    prepareProcess();
    bool opensWindow = false;
    try {
        const auto parsed = parseCommandLine(argc, argv, isViewer_ ? nullptr : game_.get());
        const auto* options = std::get_if<Options>(&parsed);
        if (options == nullptr) return static_cast<int>(std::get<ExitStatus>(parsed));
        opensWindow = options->action == Options::Action::Window;
        runAction(*options);
        return static_cast<int>(ExitStatus::Done);
    } catch (const std::bad_alloc&) {
        std::cerr << "mirrorlab: error: there is not enough memory\n";
    } catch (const std::exception& error) {
        std::cerr << "mirrorlab: error: " << error.what() << '\n';
    }
    if (opensWindow) letErrorBeRead();
    return static_cast<int>(ExitStatus::Failed);
}

}  // namespace mirrorlab
