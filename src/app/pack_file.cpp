#include "app/pack_file.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <memory>
#include <optional>
#include <stdexcept>

#include "app/options.hpp"
#include "app/platform.hpp"
#include "app/report.hpp"
#include "edit/key_edits.hpp"
#include "edit/pack_cargo.hpp"
#include "edit/packing.hpp"
#include "io/archive/zip_file.hpp"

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
    renderer.forgetPictures();
    renderer.execute(planFrame({&scene, frame.camera, settings, canvas.viewport()}), canvas);
    return canvas.readColor();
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

PackRemarks remarksOn(const Pack& pack) {
    const auto nameOf = [](const fs::path& file) { return printable(toText(file), 1000); };
    const fs::path shipped = theDisk()->realPath(shippedFolder());
    PackRemarks remarks;
    const auto warn = [&](const std::string& what, const fs::path& file) {
        remarks.surprises.push_back(file);
        remarks.warnings.push_back(what + ": " + nameOf(file));
    };
    for (const fs::path& file : pack.fromOutside) {
        if (isWithin(file, shipped))
            remarks.notes.push_back("packed the shipped " + nameOf(file.filename()));
        else
            warn("packed from outside the scene's folder", file);
    }
    for (const fs::path& file : pack.doubtful) warn("packed because a model reads numbers from it", file);
    for (const fs::path& file : pack.leftOut) remarks.notes.push_back("left out, as it is not drawn: " + nameOf(file));
    return remarks;
}

}  // namespace

void PackRemarks::print() const {
    for (const std::string& note : notes) std::cerr << "mirrorlab: note: " << note << '\n';
    for (const std::string& warning : warnings) printWarning(warning);
}

PackRemarks writePack(const fs::path& zip, SceneSource source, const fs::path& name, const Frame& frame, Driver& driver,
                      Renderer& renderer, const std::string& recording) {
    writeSettings(source, frame.settings);
    std::optional<Packer> packer;
    Pack pack;
    callOnLargeStack([&] { pack = packer.emplace(source, shippedFolder()).pack(sceneNameFor(name)); });
    pack.files->put(reportInPack, drawReport(toText(name.filename()), frame, driver, renderer, recording));
    if (!recording.empty()) pack.files->put(recordingInPack, recording);
    const std::string bytes = encodeZip(pack.files->contents(), zip);
    pack.files = nullptr;  // frees their memory

    try {
        const auto files =
            std::make_shared<MemoryFiles>(decodeZip(bytes, zip, std::numeric_limits<std::uintmax_t>::max()));
        Scene unpacked;
        callOnLargeStack([&] { unpacked = packer->readBack(files, pack.scene); });
        unpacked.objects.setTime(frame.objects().seconds());
        const Image expected = proofOf(*frame.scene, frame, driver, renderer);
        const Image found = proofOf(unpacked, frame, driver, renderer);
        renderer.forgetScenes();
        if (!lookAlike(expected, found)) throw std::runtime_error("its picture differs from the scene's");
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(
            fmt::format("{}: it was not written, because it failed when read back: {}", toText(zip), error.what()));
    }
    writeFile(zip, bytes);
    return remarksOn(pack);
}

}  // namespace mirrorlab
