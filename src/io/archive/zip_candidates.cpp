#include "io/archive/zip_candidates.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>

#include "io/scene/scene_file.hpp"
#include "io/scene/scene_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// What an operating system or a tool adds by itself, such as __MACOSX/._car.obj.
bool isLitter(const fs::path& file) {
    return std::any_of(file.begin(), file.end(),
                       [](const fs::path& part) { return part == "__MACOSX" || toText(part).starts_with('.'); });
}

/// Other programs keep their settings in TOML too.
bool holdsObjects(const fs::path& file, const FileSource& source) {
    try {
        return parseSceneText(readSceneText(file, source), file).contains("object");
    } catch (const std::runtime_error&) {
        return true;  // it may be a scene with a mistake, which loading will name
    }
}

std::string namesOf(const std::vector<fs::path>& files) {
    constexpr std::size_t most = 20;
    std::string names;
    for (std::size_t i = 0; i < std::min(files.size(), most); ++i)
        names += fmt::format("{}'{}'", i > 0 ? ", " : "", printable(toPortableText(files[i]), 200));
    if (files.size() > most) names += fmt::format(" and {} more", withCommas(files.size() - most));
    return names;
}

}  // namespace

bool isNamedLikeModel(const fs::path& path) {
    const auto extensions = {".obj", ".gltf",  ".glb", ".fbx", ".ply", ".stl", ".dae",
                             ".3ds", ".blend", ".x",   ".off", ".md2", ".3mf"};
    return std::find(extensions.begin(), extensions.end(), lowerCase(toText(path.extension()))) != extensions.end();
}

std::vector<fs::path> candidatesIn(const fs::path& zip, Wanted wanted, const FileSource& source) {
    std::vector<fs::path> files = source.filesInZip(zip);
    std::erase_if(files, isLitter);

    std::vector<fs::path> found;
    const auto takeIfNoneYet = [&](const auto& test) {
        if (found.empty()) std::copy_if(files.begin(), files.end(), std::back_inserter(found), test);
    };
    const bool wantsScenes = wanted == Wanted::SceneOrModel;
    if (wantsScenes)
        takeIfNoneYet([&](const fs::path& file) { return isSceneFile(file) && holdsObjects(zip / file, source); });
    takeIfNoneYet(isNamedLikeModel);
    takeIfNoneYet(isNamedLikeZip);
    if (wantsScenes) takeIfNoneYet(isSceneFile);
    return found;
}

fs::path fileMeantBy(const fs::path& path, Wanted wanted, const FileSource& source) {
    if (!isNamedLikeZip(path) || !source.isFile(path)) return path;
    const std::vector<fs::path> candidates = candidatesIn(path, wanted, source);
    if (candidates.size() == 1) return fileMeantBy(path / candidates.front(), wanted, source);
    if (candidates.empty()) {
        const std::string names = namesOf(source.filesInZip(path));
        throw std::runtime_error(fmt::format("{}: the ZIP holds no {}{}{}", toText(path),
                                             wanted == Wanted::Model ? "model" : "scene or model",
                                             names.empty() ? "" : ", only ", names));
    }
    throw std::runtime_error(
        fmt::format("{}: the ZIP holds several files to open: {}. Choose one by its path, as in '{}'", toText(path),
                    namesOf(candidates), printable(toPortableText(path.filename() / candidates.front()), 400)));
}

}  // namespace mirrorlab
