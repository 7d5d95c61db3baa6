#include "app/command_line.hpp"

#include <CLI/CLI.hpp>

#include "app/platform.hpp"
#include "io/limits.hpp"
#include "plan/text.hpp"
#include "ui/commands.hpp"

namespace mirrorlab {
namespace {

std::string settingsAndKeys() {
    std::ostringstream text;
    text << std::left << "Settings, for --set and a scene's [settings], with the default first:\n";
    for (const Setting& setting : allSettings())
        text << "  " << std::setw(16) << setting.name << setting.describeValues() << '\n'
             << std::setw(20) << "" << setting.meaning << '\n';
    text << "\nIn the window:\n";
    for (const HelpLine& line : helpLines()) text << "  " << std::setw(24) << line.keys << line.meaning << '\n';
    return text.str() + "\nExit status: 0 done, 1 a file or the machine is at fault, 2 wrong usage.";
}

/// Adds an option whose text goes to `take`, which throws std::invalid_argument if it is wrong.
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& valueName,
                       const std::string& meaning, const std::function<void(const std::string&)>& take) {
    const auto takeAll = [name, take](const std::vector<std::string>& values) {
        try {
            for (const std::string& value : values) take(value);
        } catch (const std::invalid_argument& error) {
            throw CLI::ValidationError(name, error.what());
        }
    };
    return command.add_option_function<std::vector<std::string>>(name, takeAll, meaning)
        ->allow_extra_args(false)
        ->option_text(valueName);
}

template <class Number>
Number numberIn(const std::string& text, Number low, Number high) {
    std::istringstream stream(text);
    double value = 0;
    const bool isNumber =
        stream >> value && stream.eof() && (!std::is_integral_v<Number> || value == std::floor(value));
    if (!isNumber || value < static_cast<double>(low) || value > static_cast<double>(high))
        throw std::invalid_argument(concat(inQuotes(text), " is not a ", std::is_integral_v<Number> ? "whole " : "",
                                           "number from ", low, " to ", high));
    return static_cast<Number>(value);
}

void addFileOptions(CLI::App& command, Options& options, bool required) {
    command
        .add_option_function<std::string>(
            "FILE", [&](const std::string& file) { options.file = file; },
            required ? "A scene (.toml) or a model" : "A scene (.toml) or a model; without it, the showroom")
        ->required(required);
    addOption(command, "--up", "y|z", "The axis that points up in a model given as FILE (y)",
              [&](const std::string& axis) {
                  if (axis != "y" && axis != "z") throw std::invalid_argument(inQuotes(axis) + " is not y or z");
                  options.up = axis == "z" ? UpAxis::Z : UpAxis::Y;
              });
}

void addDrawingOptions(CLI::App& command, Options& options) {
    addFileOptions(command, options, false);
    addOption(command, "--size", "WxH", "In pixels (1280x720)", [&](const std::string& size) {
        const std::size_t cross = size.find_first_of("xX");
        if (cross == std::string::npos) throw std::invalid_argument(inQuotes(size) + " is not WxH, such as 1280x720");
        options.width = numberIn(size.substr(0, cross), 1, maxImageSide);
        options.height = numberIn(size.substr(cross + 1), 1, maxImageSide);
    });
    addOption(command, "--set", "KEY=VALUE", "A setting, which wins over the scene's; repeatable",
              [&](const std::string& assignment) {
                  Settings trial;
                  applyAssignment(trial, assignment);
                  options.assignments.push_back(assignment);
              });
    addOption(command, "--time", "SECONDS", "The animation clock (0)",
              [&](const std::string& text) { options.seconds = numberIn(text, -1e12, 1e12); });
}

CLI::Option* addFramesOption(CLI::App& command, Options& options, const std::string& meaning) {
    return addOption(command, "--frames", "N", meaning,
                     [&](const std::string& text) { options.frames = numberIn<std::size_t>(text, 1, 1'000'000); });
}

void addRenderOptions(CLI::App& command, Options& options) {
    addOption(command, "-o,--output", "OUT.png", "The picture to write; required", [&](const std::string& file) {
        options.output = file;
        if (file.empty() ||
            (options.output.has_extension() && lowerCase(options.output.extension().string()) != ".png"))
            throw std::invalid_argument("pictures are written as PNG, so the name must end in .png");
    })->required();
    command.add_flag("--stats", options.printsStatistics, "Print the frame's statistics as one JSON object");
    CLI::Option* step =
        addOption(command, "--step", "N", "Stop after the frame's first N steps",
                  [&](const std::string& text) { options.step = numberIn<std::size_t>(text, 0, 1'000'000'000); });
    addOption(command, "--buffer", "color|stencil|depth", "The buffer to write (color)", [&](const std::string& name) {
        const auto found =
            static_cast<std::size_t>(std::find(bufferNames.begin(), bufferNames.end(), name) - bufferNames.begin());
        if (found == bufferNames.size())
            throw std::invalid_argument(inQuotes(name) + " is not color, stencil or depth");
        options.buffer = static_cast<Buffer>(found);
    });
    command.add_flag("--observer", options.observes, "Show the frame from outside, as the window's observer does")
        ->excludes(step);
    CLI::Option* frames = addFramesOption(command, options, "Write N pictures: OUT-0001.png and on");
    addOption(command, "--fps", "F", "Their frames a second (30)", [&](const std::string& text) {
        options.framesPerSecond = numberIn(text, 1e-3, 1e6);
    })->needs(frames);
    command.add_flag("--circle", options.circles, "Carry the camera once round the scene during them")->needs(frames);
}

}  // namespace

std::variant<Options, ExitStatus> parseCommandLine(int count, const char* const* arguments) {
    Options options;
    options.file = shippedScenePath(shippedScenes().front());

    CLI::App app("Planar reflections with the stencil buffer. With no subcommand, it opens a window.", "mirrorlab");
    app.set_version_flag("--version", "mirrorlab " MIRRORLAB_VERSION);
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
    addOption(report, "-o,--output", "DIR", "The folder for index.html; required", [&](const std::string& folder) {
        options.output = folder;
    })->required();

    addDrawingOptions(app, options);
    app.footer(settingsAndKeys());
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        std::cerr << "mirrorlab: error: " << printable(error.what(), 600) << "\nSee mirrorlab --help.\n";
        return ExitStatus::WrongUsage;
    }
    return options;
}

}  // namespace mirrorlab
