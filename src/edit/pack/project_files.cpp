#include "edit/pack/project_files.hpp"

#include <sstream>
#include <system_error>

#include "edit/pack/engine_files.hpp"
#include "io/archive/zip_candidates.hpp"
#include "io/disk.hpp"
#include "io/image/image_file.hpp"
#include "io/limits.hpp"
#include "io/scene/scene_text.hpp"
#include "io/scene/toml_text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

bool hasExtension(const fs::path& file, std::initializer_list<std::string_view> extensions) {
    return std::find(extensions.begin(), extensions.end(), lowerCase(toText(file.extension()))) != extensions.end();
}

bool isCode(const fs::path& file) {
    return hasExtension(file, {".cpp", ".cc", ".cxx", ".c", ".hpp", ".hh", ".h", ".inl"});
}

bool isForBuilding(const fs::path& file) {
    const std::string name = lowerCase(toText(file.filename()));
    const bool isReadMe = name == "readme" || name == "readme.md" || name == "readme.txt";
    return isReadMe || hasExtension(file, {".cmake"}) || name == "cmakelists.txt" || name == "cmakepresets.json" ||
           name == "vcpkg.json" || name == ".gitignore";
}

bool isBuildFolder(const fs::path& folder) {
    return fs::exists(folder / "CMakeCache.txt") || fs::exists(folder / "CMakeFiles");
}

/// Whatever stands between two quotation marks of a line.
std::set<std::string> textsInQuotes(const std::string& code) {
    std::set<std::string> texts;
    std::istringstream lines(code);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream pieces(line);
        for (std::string piece; std::getline(pieces, piece, '"');) texts.insert(piece);
    }
    return texts;
}

}  // namespace

fs::path projectFolderOf(const fs::path& sourceFile) {
    const fs::path folder = Disk().realPath(fs::absolute(sourceFile).parent_path());
    const bool isAbove = !fs::exists(folder / "CMakeLists.txt") && fs::exists(folder.parent_path() / "CMakeLists.txt");
    return isAbove ? folder.parent_path() : folder;
}

ProjectFiles::ProjectFiles(Origin origin) : origin_(std::move(origin)) {
    if (!origin_.level.empty()) origin_.level = Disk().placeOf(fs::absolute(origin_.level));
    if (!origin_.level.empty() && !isWithin(origin_.level, origin_.project))
        throw std::runtime_error(fmt::format("the level {} is outside the project's folder, {}; move it there",
                                             toText(origin_.level), toText(origin_.project)));
    listFilesUnder(origin_.project);
    std::sort(files_.begin(), files_.end());

    for (const fs::path& file : files_) {
        if (isCode(file) || isForBuilding(file)) takeAsItIs(file, "");
        if (isCode(file)) takeNamedIn(file);
        if (isSceneFile(file)) takeScene(file);
        if (isAskedFor(file)) takeUsedFile(file, "");
    }
    // The models come first, because each of them decides about its own textures.
    takeFilesRead(isNamedLikeModel);
    takeFilesRead(isNamedLikeImage);
}

/// To agree to a folder above the project does not ask for all that is in the project.
bool ProjectFiles::isAskedFor(const fs::path& file) const {
    return std::any_of(origin_.agreed.begin(), origin_.agreed.end(), [&](const fs::path& agreed) {
        const fs::path real = Disk().realPath(agreed);
        return isWithin(real, origin_.project) && isWithin(file, real);
    });
}

/// Those that the program has read for itself. What a scene names is taken only if that scene draws it.
void ProjectFiles::takeFilesRead(const std::function<bool(const fs::path&)>& isOfKind) {
    std::set<fs::path> namedByScenes;
    for (const PlacedScene& scene : scenes_)
        for (const fs::path& file : scene.files->filesRead()) namedByScenes.insert(Disk().placeOf(file));
    for (const fs::path& file : origin_.filesRead) {
        const fs::path place = Disk().placeOf(fs::absolute(file));
        const bool isInProject = std::binary_search(files_.begin(), files_.end(), place);
        if (isInProject && isOfKind(place) && !namedByScenes.contains(place)) takeUsedFile(place, "");
    }
}

void ProjectFiles::listFilesUnder(const fs::path& folder) {
    constexpr std::size_t mostFiles = 100'000;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        const bool isHidden = toText(entry.path().filename()).starts_with('.');
        if (isHidden && entry.path().filename() != ".gitignore") continue;
        if (entry.is_regular_file()) files_.push_back(entry.path());
        if (entry.is_directory() && fs::exists(entry.path() / "cmake/OfferEngine.cmake"))
            enginePlace_ = entry.path().lexically_relative(origin_.project);
        else if (entry.is_directory() && !entry.is_symlink() && !isBuildFolder(entry.path()))
            listFilesUnder(entry.path());
        if (files_.size() > mostFiles)
            throw LimitError(fmt::format("{}: it has more than the limit of {} files", toText(origin_.project),
                                         withCommas(mostFiles)));
    }
}

void ProjectFiles::takeAsItIs(const fs::path& file, const std::string& reasonToAsk) {
    takenAsTheyAre_.insert(file);
    const std::string reason = fs::is_symlink(file) ? "reached by a link" : reasonToAsk;
    if (!reason.empty()) needingConsent_.emplace(Disk().realPath(file), reason);
}

void ProjectFiles::takeScene(const fs::path& file) {
    const fs::path place = file.lexically_relative(origin_.project);
    if (std::any_of(scenes_.begin(), scenes_.end(), [&](const PlacedScene& scene) { return scene.place == place; }))
        return;
    try {
        addScene({readSceneText(file, Disk()), file}, place);
    } catch (const std::runtime_error&) {
        // Other programs have TOML files too. One that the program is known to use must load.
        if (file == origin_.level || usedFiles_.contains(file)) throw;
        return;
    }
    if (fs::is_symlink(file)) needingConsent_.emplace(Disk().realPath(file), "reached by a link");
}

void ProjectFiles::addScene(const SceneSource& source, const fs::path& place) {
    scenes_.push_back({std::make_shared<const PackedFiles>(source, origin_.shippedFolder, origin_.project), place});
    needingConsent_.merge(scenes_.back().files->needingConsent({}));
}

void ProjectFiles::takeNamedIn(const fs::path& source) {
    const std::string user = toPortableText(source.lexically_relative(origin_.project));
    const fs::path levelFolder = origin_.level.empty() ? origin_.project : origin_.level.parent_path();
    for (const std::string& text : textsInQuotes(readFile(source, maxSceneBytes))) {
        constexpr std::size_t longestPath = 260;
        if (text.size() > longestPath || text.find('.') == std::string::npos || asUtf8(text) != text) continue;
        for (const fs::path& folder : {levelFolder, origin_.project}) {
            std::error_code ignored;
            if (!fs::is_regular_file(folder / toPath(text), ignored)) continue;
            const fs::path file = Disk().placeOf(folder / toPath(text));
            const bool isDrawable = isNamedLikeModel(file) || isNamedLikeImage(file) || isSceneFile(file);
            const bool isInProject = isWithin(file, origin_.project) && !toPath(text).is_absolute();
            // A path in a level can be rewritten, but one in a program cannot.
            if (isDrawable && !isInProject)
                throw std::runtime_error(
                    fmt::format("{} names {}, which a grader will not have; put that file into the "
                                "project's folder, and name it from there",
                                user, inQuotes(text)));
            if (isInProject && !isCode(file)) takeUsedFile(file, user);
        }
    }
}

/// `user` is the source file that names it, or is empty if the user has asked for it.
void ProjectFiles::takeUsedFile(const fs::path& file, const std::string& user) {
    if (!usedFiles_.insert(file).second) return;
    if (isNamedLikeModel(file)) {
        // Its materials and textures are found as they would be for a scene that held it.
        const std::string text = fmt::format("[[object]]\nmodel = {}\n", tomlPath(file.filename()));
        addScene({text, file.parent_path() / "scene.toml"}, {});
    } else if (isSceneFile(file) && !user.empty()) {
        takeScene(file);
    } else {
        takeAsItIs(file, user.empty() || isNamedLikeImage(file) ? "" : "named in " + user);
    }
}

Pack ProjectFiles::layOut(FileContents more) const {
    for (const fs::path& file : takenAsTheyAre_)
        more.try_emplace(file.lexically_relative(origin_.project), readFile(file, maxModelBytes));
    if (!more.contains("CMakeLists.txt")) more.merge(buildFiles(origin_.engine));
    const fs::path enginePlace = enginePlace_.empty() ? engineInProject : enginePlace_;
    more.merge(engineFiles(origin_.engine, enginePlace));
    Pack pack = layOutProject(more, scenes_);
    pack.shippedFolder = enginePlace / "models";
    return pack;
}

void ProjectFiles::check(const Pack& pack) const {
    for (const PlacedScene& scene : scenes_)
        if (!scene.place.empty()) readBack(pack, scene.place, scene.files->scene());
}

std::vector<fs::path> ProjectFiles::leftOutOf(const Pack& pack) const {
    std::vector<fs::path> leftOut;
    for (const fs::path& file : files_) {
        const fs::path place = file.lexically_relative(origin_.project);
        if (!pack.files->isFile(place)) leftOut.push_back(place);
    }
    return leftOut;
}

}  // namespace mirrorlab
