#pragma once

#include "game/running_game.hpp"
#include "inspect/buffer_picture.hpp"
#include "inspect/ray/ray_path.hpp"
#include "io/scene/scene_file.hpp"
#include "text/text.hpp"

namespace mirrorlab {

/// The command line, understood.
struct Options {
    enum class Action { Window, Render, Check, Bench, Report, Pack, Selftest, New };

    Action action = Action::Window;
    fs::path file;
    RunningGame* game = nullptr;      // a student's program, in the place of `file`
    fs::path keyScript;               // for that; empty if there is none
    std::string example = "starter";  // that a new project starts from
    fs::path output;
    fs::path recording;                 // a GIF for the report; empty if there is none
    std::vector<fs::path> agreedFiles;  // or folders, which a pack may take
    ModelAlone alone;
    std::string camera;  // its name; empty for the first
    int width = 1280, height = 720;
    std::vector<std::string> assignments;  // each is known to be valid
    double seconds = 0;
    bool sizeWasGiven = false;
    bool fullScreen = false;

    bool printsStatistics = false;
    std::optional<std::size_t> step;
    Buffer buffer = Buffer::Color;
    bool observes = false;
    std::optional<PixelPlace> ray;
    std::optional<std::size_t> frames;
    double framesPerSecond = 30;
    bool circles = false;

    bool writesGif() const { return lowerCase(toText(output.extension())) == ".gif"; }
};

/// models/, which is beside the program, or in share/mirrorlab of the prefix that it is installed in, or else in the
/// source that it was built from.
fs::path shippedFolder();
/// The folder that has the engine's source. Throws if there is none.
fs::path engineFolder();
fs::path shippedScenePath(std::string_view name);

/// Loads `options.file`, prints its warnings, and applies --set, --camera and --time.
LoadedScene loadAsAsked(const Options& options, Loading& loading);

/// Does the same for `options.game`, and plays --keys. Throws if the program makes a mistake on the way.
void startGame(const Options& options);
/// Runs it on to that time, and throws likewise.
void runGameUntil(RunningGame& game, double seconds);

Settings withAssignments(Settings settings, const Options& options);

void printWarning(const std::string& warning);

}  // namespace mirrorlab
