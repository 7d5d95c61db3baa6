#include "io/model/assimp_3mf.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "io/archive/zip_file.hpp"
#include "text/words.hpp"

namespace mirrorlab {
namespace {

/// Cuts the next tag off `xml`, with the text before it, and returns the tag. It is empty if there is none. Assimp
/// parses the XML; here it is enough to find the tags that hold the numbers of objects.
std::string_view takeTag(std::string_view& xml) {
    xml.remove_prefix(std::min(xml.find('<'), xml.size()));
    std::size_t end = xml.starts_with("<!--") ? xml.find("-->") : xml.find_first_of("\"'>");
    while (end < xml.size() && (xml[end] == '"' || xml[end] == '\'')) {
        const std::size_t closingQuote = std::min(xml.find(xml[end], end + 1), xml.size());
        end = xml.find_first_of("\"'>", closingQuote + 1);
    }
    const std::string_view tag = xml.substr(0, std::min(end, xml.size()) + 1);
    xml.remove_prefix(tag.size());
    return tag;
}

std::string_view nameOfTag(std::string_view tag) { return tag.substr(1, tag.find_first_of(" \t\r\n/>", 2) - 1); }

/// The attribute's value, as a part of `tag`. Its name may have a prefix, as p:path has.
std::string_view attributeOf(std::string_view tag, std::string_view name) {
    while (true) {
        const std::size_t open = tag.find_first_of("\"'");
        const std::size_t close = open == std::string_view::npos ? open : tag.find(tag[open], open + 1);
        if (close == std::string_view::npos) return {};
        std::string_view key = tag.substr(0, open);
        key = key.substr(0, key.find_last_not_of("= \t\r\n") + 1);
        key.remove_prefix(key.find_last_of(": \t\r\n") + 1);
        if (key == name) return tag.substr(open + 1, close - open - 1);
        tag.remove_prefix(close + 1);
    }
}

/// `path` is an attribute's value, in which XML writes five characters by name.
fs::path placeInPackage(std::string_view path) {
    std::string plain(path);
    for (const auto& [name, letter] :
         {std::pair("&lt;", "<"), {"&gt;", ">"}, {"&quot;", "\""}, {"&apos;", "'"}, {"&amp;", "&"}})
        replaceAll(plain, name, letter);
    return toPath(plain).relative_path().lexically_normal();
}

fs::path mainFileOf(std::string_view relationships) {
    while (!relationships.empty()) {
        const std::string_view tag = takeTag(relationships);
        if (attributeOf(tag, "Type").ends_with("/3dmodel")) return placeInPackage(attributeOf(tag, "Target"));
    }
    return {};
}

/// Joins the resources of several XML files. Each file numbers its own, so those of the other files get new numbers.
class Joiner3mf {
public:
    Joiner3mf(const FileContents& files, fs::path main, const ModelSource& source)
        : files_(files), main_(std::move(main)), source_(source) {
        for (std::string_view xml = textOf(main_); !xml.empty();) {
            const double id = toNumber(attributeOf(takeTag(xml), "id")).value_or(0);
            if (id > static_cast<double>(lastId_) && id < 2e9) lastId_ = static_cast<std::int64_t>(id);
        }
    }

    std::string join() {
        const Sections main = read(main_);
        std::string others;
        for (const fs::path& file : std::exchange(otherFiles_, {})) others += read(file).resources;
        for (const std::string& item : items_) checkContents(item, 1);
        return main.before + "<resources>" + others + main.resources + "</resources>" + main.after;
    }

private:
    struct Sections {
        std::string before, resources, after;
    };

    std::string_view textOf(const fs::path& file) const {
        const auto found = files_.find(file);
        if (found == files_.end()) source_.fail("its part " + inQuotes(toPortableText(file)) + " is missing");
        return found->second;
    }

    Sections read(const fs::path& file) {
        Sections sections;
        std::string* section = &sections.before;
        for (std::string_view xml = textOf(file); !xml.empty();) {
            section->append(xml.substr(0, xml.find('<')));
            const std::string_view tag = takeTag(xml);
            if (tag.empty()) break;
            const std::string_view name = nameOfTag(tag);
            if (name == "resources")
                section = tag.ends_with("/>") ? &sections.after : &sections.resources;
            else if (name == "/resources")
                section = &sections.after;
            else if (name == "vertex" || name.starts_with('!'))
                section->append(tag);
            else
                section->append(mended(std::string(tag), file));
        }
        return sections;
    }

    std::string mended(std::string tag, fs::path file) {
        const std::string name(nameOfTag(tag));
        if (name.ends_with(":texture2d")) source_.warn("its textures are left out");
        const bool isOfTexture = name.find(":tex") != std::string::npos;
        if (isOfTexture) return "";

        // Bambu Studio's modifiers, negative parts and support blockers have this type. They are not to be built.
        if (name == "object") objectIsBuilt_ = attributeOf(tag, "type") != "other";
        if (!objectIsBuilt_ && (name == "triangle" || name == "/triangle")) return "";

        const bool placesAnObject = name == "item" || name == "component";
        if (placesAnObject && !attributeOf(tag, "path").empty()) file = placeInPackage(attributeOf(tag, "path"));
        if (file != main_) {
            otherFiles_.insert(file);
            for (const char* key : {"id", "objectid", "pid", "texid"}) {
                const std::string_view id = attributeOf(tag, key);
                if (!id.empty())
                    tag.replace(static_cast<std::size_t>(id.data() - tag.data()), id.size(), newId(file, id));
            }
        }
        if (name.ends_with(":colorgroup")) source_.warn("its colour groups are left out");
        if (name.ends_with(":beamlattice")) source_.warn("its beam lattices are left out");
        if (name == "object") object_ = attributeOf(tag, "id");
        if (name == "component") components_[plain(object_)].push_back(plain(attributeOf(tag, "objectid")));
        if (name == "item") items_.push_back(plain(attributeOf(tag, "objectid")));
        return tag;
    }

    /// "01" and "1" are the same number.
    static std::string plain(std::string_view id) {
        return std::to_string(std::strtol(std::string(id).c_str(), nullptr, 10));
    }

    std::string newId(const fs::path& file, std::string_view id) {
        const auto [entry, isNew] = newIds_.try_emplace({file, plain(id)}, lastId_ + 1);
        if (isNew) ++lastId_;
        return std::to_string(entry->second);
    }

    void checkContents(const std::string& object, std::size_t depth) {
        if (depth > maxDepth) throw tooDeep(source_.path);
        ++objectsPlaced_;
        if (objectsPlaced_ > maxObjects)
            source_.fail(fmt::format("it places more than the limit of {} objects", withCommas(maxObjects)));
        for (const std::string& component : components_[object]) checkContents(component, depth + 1);
    }

    const FileContents& files_;
    fs::path main_;
    const ModelSource& source_;

    std::set<fs::path> otherFiles_;
    std::map<std::pair<fs::path, std::string>, std::int64_t> newIds_;
    std::int64_t lastId_ = 0;

    std::string object_;  // the one that is being read
    bool objectIsBuilt_ = true;
    std::vector<std::string> items_;                              // the objects that are to be built
    std::map<std::string, std::vector<std::string>> components_;  // of each object
    std::size_t objectsPlaced_ = 0;
};

}  // namespace

std::string mended3mf(std::string zip, const ModelSource& source) {
    const FileContents files = decodeZip(zip, source.path, maxModelBytes);
    const auto relationships = files.find("_rels/.rels");
    const fs::path main = relationships == files.end() ? fs::path() : mainFileOf(relationships->second);
    if (main.empty()) return zip;

    const FileContents kept{*relationships, {main, Joiner3mf(files, main, source).join()}};
    return encodeZip(kept, source.path, Compression::None);
}

}  // namespace mirrorlab
