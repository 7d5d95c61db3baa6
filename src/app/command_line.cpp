#include "app/command_line.hpp"

#include <CLI/CLI.hpp>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <system_error>

#include "about_build.hpp"
#include "app/platform/platform.hpp"
#include "io/image/gif_file.hpp"
#include "io/limits.hpp"
#include "text/text.hpp"
#include "ui/menu_and_help.hpp"

namespace mirrorlab {
namespace {

std::string settingsAndKeys() {
    std::string text = "Settings, for --set and a scene's [settings], with the default first:\n";
    for (const Setting& setting : allSettings())
        text += fmt::format("  {:16}{}\n{:20}{}\n", setting.name, setting.describeValues(), "", setting.meaning);
    text += "\nIn the window:\n";
    for (const HelpGroup& group : helpGroups()) {
        text += fmt::format("  {}\n", group.title);
        for (const HelpLine& line : group.lines) text += fmt::format("    {:24}{}\n", line.keys, line.meaning);
    }
    return text + "\nExit status: 0 done, 1 a file or the machine is at fault, 2 wrong usage.";
}

/// Of an option that is given twice, the last counts.
template <class Value>
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& valueName,
                       const std::string& meaning, const std::function<void(const Value&)>& take) {
    return command.add_option_function<Value>(name, take, meaning)->take_last()->option_text(valueName);
}

/// CLI11 alone would read 010 as octal, refuse 1e2 as a whole number, and find nan within any range.
std::string plainNumber(const std::string& text) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    if (text.empty() || *end != '\0' || !std::isfinite(value))
        throw CLI::ValidationError(inQuotes(text) + " is not a number");
    return fmt::format("{}", value);
}

template <class Number, class Target>
CLI::Option* addNumber(CLI::App& command, const std::string& name, const std::string& valueName,
                       const std::string& meaning, Target& target, Number low, Number high) {
    return addOption<Number>(command, name, valueName, meaning, [&target](Number value) { target = value; })
        ->transform(plainNumber)
        ->check(CLI::Range(low, high));
}

/// The manual names the shipped scenes by themselves, as in "pond.toml". A file of the user's own comes first.
fs::path ownOrShipped(const fs::path& file) {
    std::error_code ignored;
    fs::path shipped = shippedFolder() / file;
    const bool isThere = fs::exists(fs::symlink_status(file, ignored));
    if (isThere || file.has_parent_path() || !fs::is_regular_file(shipped, ignored)) return file;
    std::cerr << "mirrorlab: note: there is no " << printable(toText(file)) << " here, so the shipped one is used\n";
    return shipped;
}

void addKeysOption(CLI::App& command, Options& options) {
    addOption<std::string>(command, "--keys", "FILE", "Timed key presses to play, with lines such as '0.5 Left 2'",
                           [&](const std::string& file) {
                               if (file.empty()) throw CLI::ValidationError("--keys", "it needs a file's name");
                               options.keyScript = toPath(file);
                           });
}

/// A student's program names its own file, and takes a script of keys in that place.
void addFileOptions(CLI::App& command, Options& options, bool required) {
    if (options.game != nullptr) {
        addKeysOption(command, options);
        return;
    }
    command
        .add_option_function<std::string>(
            "FILE", [&](const std::string& file) { options.file = ownOrShipped(toPath(file)); },
            required ? "A scene (.toml), a model, or a ZIP of one"
                     : "A scene (.toml), a model, or a ZIP of one; without it, the showroom")
        ->required(required);
    addOption<std::string>(command, "--up", "y|z",
                           "The axis that points up in a model given as FILE (the one that it declares, or y)",
                           [&](const std::string& axis) { options.alone.up = axis == "z" ? UpAxis::Z : UpAxis::Y; })
        ->check(CLI::IsMember({"y", "z"}));
}

void addDrawingOptions(CLI::App& command, Options& options) {
    addFileOptions(command, options, false);
    addOption<std::string>(command, "--size", "WxH", "In pixels (1280x720)", [&](const std::string& size) {
        const auto side = [&](const std::string& text) {
            const std::string number = plainNumber(text);
            const std::string fault = CLI::Range(1, maxImageSide)(number);
            if (!fault.empty()) throw CLI::ValidationError("--size", fault);
            return std::stoi(number);
        };
        const std::size_t cross = size.find_first_of("xX");
        if (cross == std::string::npos)
            throw CLI::ValidationError("--size", inQuotes(size) + " is not WxH, such as 1280x720");
        options.sizeWasGiven = true;
        options.width = side(size.substr(0, cross));
        options.height = side(size.substr(cross + 1));
    });
    const auto addAssignment = [&](const std::string& assignment) {
        try {
            Settings trial;
            applyAssignment(trial, assignment);
        } catch (const std::invalid_argument& error) {
            throw CLI::ValidationError(error.what());
        }
        options.assignments.push_back(assignment);
    };
    addOption<std::string>(command, "--set", "KEY=VALUE", "A setting, which wins over the scene's; repeatable",
                           [](const std::string&) {})
        ->take_all()
        ->each(addAssignment);
    addOption<std::string>(command, "--camera", "NAME", "Which of the scene's cameras to look through (the first)",
                           [&](const std::string& name) { options.camera = name; });
    if (options.game == nullptr)
        addOption<std::string>(command, "--clip", "NAME",
                               "The clip that a model given as FILE plays, or its number (1)",
                               [&](const std::string& name) { options.alone.clip = name; });
    addNumber(command, "--time", "SECONDS", "The animation clock (0)", options.seconds, -1e12, 1e12);
}

CLI::Option* addFramesOption(CLI::App& command, Options& options, const std::string& meaning) {
    return addNumber<std::size_t>(command, "--frames", "N", meaning, options.frames, 1, 1'000'000);
}

void addRecordingOption(CLI::App& command, Options& options) {
    addOption<std::string>(command, "--recording", "FILE.gif", "A recording, to be shown in the report",
                           [&](const std::string& file) {
                               if (file.empty()) throw CLI::ValidationError("--recording", "it needs a file's name");
                               options.recording = toPath(file);
                           });
}

PixelPlace pixelFrom(const std::string& text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos)
        throw CLI::ValidationError("--ray", inQuotes(text) + " is not X,Y, such as 640,500");
    const auto coordinate = [](const std::string& part) {
        try {
            const std::string number = plainNumber(part);
            const std::string fault = CLI::Range(0, maxImageSide)(number);
            if (!fault.empty()) throw CLI::ValidationError(fault);
            return std::stoi(number);
        } catch (const CLI::ValidationError& error) {
            throw CLI::ValidationError("--ray", error.what());
        }
    };
    return {coordinate(text.substr(0, comma)), coordinate(text.substr(comma + 1))};
}

void addRenderOptions(CLI::App& command, Options& options) {
    addOption<std::string>(command, "-o,--output", "OUT.png", "The picture to write, or OUT.gif; required",
                           [&](const std::string& file) {
                               options.output = toPath(file);
                               if (file.empty() || (options.output.has_extension() && !options.writesGif() &&
                                                    lowerCase(toText(options.output.extension())) != ".png"))
                                   throw CLI::ValidationError(
                                       "--output",
                                       "pictures are written as PNG or GIF, so the name must end in .png or .gif");
                           })
        ->required();
    command.add_flag("--stats", options.printsStatistics, "Print the frame's statistics as one JSON object");
    CLI::Option* step = addNumber<std::size_t>(command, "--step", "N", "Stop after the frame's first N steps",
                                               options.step, 0, 1'000'000'000);
    addOption<std::string>(command, "--buffer", "color|stencil|depth", "The buffer to write (color)",
                           [&](const std::string& name) {
                               options.buffer = static_cast<Buffer>(
                                   std::find(bufferNames.begin(), bufferNames.end(), name) - bufferNames.begin());
                           })
        ->check(CLI::IsMember(std::vector<std::string>(bufferNames.begin(), bufferNames.end())));
    command.add_flag("--observer", options.observes, "Show the frame from outside, as the window's observer does")
        ->excludes(step);
    addOption<std::string>(command, "--ray", "X,Y", "Show from outside the line of sight through that pixel",
                           [&](const std::string& text) { options.ray = pixelFrom(text); })
        ->excludes("--step", "--buffer", "--observer");
    CLI::Option* frames =
        addFramesOption(command, options, "Write N pictures: OUT-0001.png and on, or one looping GIF");
    addNumber(command, "--fps", "F", "Their frames a second (30)", options.framesPerSecond, 1e-3, 1e6)->needs(frames);
    command.add_flag("--circle", options.circles, "Carry the camera once round the scene during them")->needs(frames);
}

}  // namespace

std::variant<Options, ExitStatus> parseCommandLine(int count, const char* const* arguments, RunningGame* game) {
    Options options;
    options.game = game;
    if (game == nullptr) options.file = shippedScenePath(shippedScenes().front());
    const std::string programName = game == nullptr ? "mirrorlab" : toText(programPath().stem());

    CLI::App app("Planar reflections with the stencil buffer. With no subcommand, it opens a window.", programName);
    app.set_version_flag("--version", std::string("mirrorlab ") + mirrorlabVersion);
    app.allow_windows_style_options(false);  // or a path that starts with / would be taken for an option
    app.require_subcommand(0, 1);
    const auto addAction = [&](const std::string& name, Options::Action action,
                               const std::string& meaning) -> CLI::App& {
        return *app.add_subcommand(name, meaning)->callback([&options, action] { options.action = action; });
    };

    CLI::App& render = addAction("render", Options::Action::Render, "Write a picture, with no display needed");
    addDrawingOptions(render, options);
    addRenderOptions(render, options);

    addFileOptions(addAction("check", Options::Action::Check, "Load a file, and print what it holds and each problem"),
                   options, true);

    CLI::App& bench = addAction("bench", Options::Action::Bench, "Print frame times as one JSON object");
    addDrawingOptions(bench, options);
    addFramesOption(bench, options, "How many frames to time (60)");

    CLI::App& report =
        addAction("report", Options::Action::Report, "Write an illustrated page that explains the scene's frame");
    addDrawingOptions(report, options);
    addRecordingOption(report, options);
    addOption<std::string>(report, "-o,--output", "DIR", "The folder for index.html; required",
                           [&](const std::string& folder) { options.output = toPath(folder); })
        ->required();

    CLI::App& pack =
        addAction("pack", Options::Action::Pack,
                  game == nullptr ? "Write the scene, every file that it draws and its report as one ZIP"
                                  : "Write the program's source and files, the engine, a GIF and a report as one ZIP");
    addDrawingOptions(pack, options);
    addRecordingOption(pack, options);
    addOption<std::string>(pack, "--with", "FILE-OR-FOLDER",
                           "Agrees that the pack may take this, if it is drawn; repeatable", [](const std::string&) {})
        ->take_all()
        ->each([&](const std::string& path) {
            if (path.empty()) throw CLI::ValidationError("it needs a file's or a folder's name");
            options.agreedFiles.push_back(toPath(path));
        });
    addOption<std::string>(pack, "-o,--output", "OUT.zip", "The ZIP to write; required", [&](const std::string& file) {
        options.output = toPath(file);
        if (lowerCase(toText(options.output.extension())) != ".zip")
            throw CLI::ValidationError("--output", "the name must end in .zip");
    })->required();

    CLI::App& start = addAction("new", Options::Action::New, "Write a C++ program of your own, ready to build");
    start
        .add_option_function<std::string>(
            "DIR", [&](const std::string& folder) { options.output = toPath(folder); }, "A new or empty folder")
        ->required();
    addOption<std::string>(start, "--from", "EXAMPLE", "Start from one of the example programs (starter)",
                           [&](const std::string& name) { options.example = name; });

    addAction("selftest", Options::Action::Selftest,
              "Draw built-in scenes, and say whether this driver draws them rightly");

    addDrawingOptions(app, options);
    app.add_flag("--fullscreen", options.fullScreen, "Fill the whole screen");
    try {
        app.parse(count, arguments);
        if (options.ray && (options.ray->x >= options.width || options.ray->y >= options.height))
            throw CLI::ValidationError(
                "--ray", fmt::format("the picture's pixels run from 0,0 at the top left to {},{}", options.width - 1,
                                     options.height - 1));
        if (options.writesGif() && options.framesPerSecond > GifWriter::mostFramesPerSecond)
            throw CLI::ValidationError(
                "--fps", fmt::format("a GIF plays at most {} frames a second", GifWriter::mostFramesPerSecond));
    } catch (const CLI::Success& request) {
        app.exit(request);
        // As a footer, newer versions of CLI11 would reflow its tables.
        if (request.get_name() != "CallForVersion" && app.get_subcommands().empty())
            std::cout << settingsAndKeys() << '\n';
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        std::cerr << "mirrorlab: error: " << printable(error.what(), 600) << "\nSee " << programName << " --help.\n";
        return ExitStatus::WrongUsage;
    }
    return options;
}

}  // namespace mirrorlab
