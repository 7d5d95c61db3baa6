#include "app/pack_file.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <memory>
#include <optional>
#include <stdexcept>

#include "app/options.hpp"
#include "app/platform/platform.hpp"
#include "app/report.hpp"
#include "edit/key_edits.hpp"
#include "edit/pack/pack_layout.hpp"
#include "io/archive/zip_file.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// A small picture of a scene, with that frame's camera and settings.
Image proofOf(const Scene& scene, const Frame& frame, Driver& driver, Renderer& renderer) {
    constexpr int longestSide = 320;
    const int shrink = 1 + std::max(frame.viewport.width, frame.viewport.height) / longestSide;
    const Canvas canvas(driver, Canvas::Target::Memory, std::max(1, frame.viewport.width / shrink),
                        std::max(1, frame.viewport.height / shrink), false);
    Settings settings = frame.settings;
    settings.antialiasing = false;
    return driver.drawAgainIfRefused([&] {
        renderer.forgetPictures();
        renderer.execute(planFrame({&scene, frame.camera, settings, canvas.viewport()}), canvas);
        return canvas.readColor();
    });
}

/// A scene's text gives its numbers rounded, which may move a few pixels along the edges.
bool lookAlike(const Image& first, const Image& second) {
    std::size_t different = 0;
    for (std::size_t i = 0; i < first.pixels.size(); ++i) {
        const Pixel a = first.pixels[i];
        const Pixel b = second.pixels[i];
        if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 8) ++different;
    }
    return different <= 4 + first.pixels.size() / 200;
}

}  // namespace

PackedFiles filesToPack(SceneSource source, const Settings& settings) {
    writeSettings(source, settings);
    std::optional<PackedFiles> files;
    callOnLargeStack([&] { files.emplace(source, shippedFolder()); });
    return std::move(*files);
}

std::string listOf(const ConsentReasons& files, std::size_t most) {
    std::string list;
    std::size_t listed = 0;
    for (const auto& [file, reason] : files) {
        if (listed == most) return list + fmt::format("  and {} more\n", files.size() - most);
        list += fmt::format("  {} ({})\n", printable(toText(file), 1000), reason);
        ++listed;
    }
    return list;
}

void writePack(const fs::path& zip, const PackedFiles& files, const fs::path& name, const Frame& frame, Driver& driver,
               Renderer& renderer, const std::string& recording) {
    Pack pack = layOutPack(files, sceneNameFor(name));
    pack.files->put(reportInPack, drawReport(toText(name.filename()), frame, driver, renderer, recording));
    if (!recording.empty()) pack.files->put(recordingInPack, recording);
    const std::string bytes = encodeZip(pack.files->contents(), zip);
    pack.files = nullptr;  // frees their memory

    try {
        pack.files = std::make_shared<MemoryFiles>(decodeZip(bytes, zip, std::numeric_limits<std::uintmax_t>::max()));
        Scene unpacked;
        callOnLargeStack([&] { unpacked = readBack(pack, pack.scene, files.scene()); });
        unpacked.setTime(frame.objects().seconds());
        const Image expected = proofOf(*frame.scene, frame, driver, renderer);
        const Image found = proofOf(unpacked, frame, driver, renderer);
        renderer.forgetScenes();
        if (!lookAlike(expected, found)) throw std::runtime_error("its picture differs from the scene's");
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(
            fmt::format("{}: it was not written, because it failed when read back: {}", toText(zip), error.what()));
    }
    writeFile(zip, bytes);
    for (const fs::path& file : pack.namedButNotDrawn)
        std::cerr << "mirrorlab: note: left out, as it is not drawn: " << printable(toText(file), 1000) << '\n';
}

}  // namespace mirrorlab
