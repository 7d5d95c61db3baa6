#include "edit/packing.hpp"

#include "edit/scene_paths.hpp"
#include "io/model/model_file.hpp"
#include "io/scene/toml_text.hpp"

namespace mirrorlab {
namespace {

fs::path normal(const fs::path& path) { return fs::absolute(path / ".").lexically_normal().parent_path(); }

bool isWithin(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

class Packer {
public:
    explicit Packer(const fs::path& home) : home_(normal(home).parent_path()) {}

    /// Returns the file's place in the ZIP.
    fs::path add(const NamedFile& named) {
        const fs::path file = normal(named.file);
        if (const auto known = places_.find(file); known != places_.end()) return known->second;
        Loading loading;
        if (named.isModel) readModel(named.file, loading);

        // A model and its files move as one, from the nearest folder that holds them all.
        fs::path base = file.parent_path();
        for (const Find& find : loading.files.finds())
            while (!find.byAbsolutePath && !isWithin(normal(find.file), base) && base.has_relative_path())
                base = base.parent_path();
        const auto placeOf = [&](const fs::path& path) {
            return (placeFor(base) / normal(path).lexically_relative(base)).lexically_normal();
        };

        // Where an absolute path leads nowhere, the same folders are tried under that of the file which gives it.
        for (const Find& find : loading.files.finds())
            entries[find.byAbsolutePath ? (placeOf(find.folder) / find.file.relative_path()).lexically_normal()
                                        : placeOf(find.file)] = find.file;
        entries[placeOf(file)] = named.file;
        places_[file] = placeOf(file);
        return places_[file];
    }

    ZipEntries entries;

private:
    fs::path placeFor(const fs::path& folder) {
        if (isWithin(folder, home_)) return folder.lexically_relative(home_);
        fs::path& place = places_[folder];
        while (place.empty()) {
            ++foldersElsewhere_;
            const fs::path candidate = fs::path("elsewhere") / std::to_string(foldersElsewhere_);
            if (!fs::exists(home_ / candidate)) place = candidate / folder.filename();
        }
        return place;
    }

    fs::path home_;
    std::map<fs::path, fs::path> places_;
    std::size_t foldersElsewhere_ = 0;
};

}  // namespace

ZipEntries packingOf(const SceneSource& source, const fs::path& name, const fs::path& shippedFolder) {
    Packer packer(source.home());
    std::vector<std::pair<Address, std::string>> paths;
    for (const NamedFile& named : filesNamedIn(source, shippedFolder)) {
        const fs::path place = packer.add(named);
        if (source.textAt(named.address) != toPortableText(place)) paths.emplace_back(named.address, tomlPath(place));
    }
    SceneSource packed = source;
    packed.replace(paths);
    packer.entries[name] = packed.text();
    return packer.entries;
}

}  // namespace mirrorlab
