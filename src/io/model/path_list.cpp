#include "io/model/path_list.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

using ThreeWords = std::array<std::string_view, 3>;
constexpr ThreeWords linkKindWords{"texture", "materials", "data"};
constexpr ThreeWords alphaWords{"opaque", "cutout", "blend"};

template <class Enum>
Enum enumNamed(const nlohmann::json& word, const ThreeWords& words) {
    const auto index = std::find(words.begin(), words.end(), word.get<std::string>()) - words.begin();
    if (index == std::ssize(words)) throw std::invalid_argument("unknown word " + inQuotes(word.get<std::string>()));
    return static_cast<Enum>(index);
}

}  // namespace

ModelLink::Name pathListKey(const ModelLink::Name& name, const fs::path& model) {
    const fs::path namer = name.namer.lexically_normal().lexically_relative(model.lexically_normal().parent_path());
    return {name.kind, toPath(foldedName(toPortableText(namer))), asUtf8(name.typed)};
}

std::string textOfPathList(const PathList& list) {
    nlohmann::json entries = nlohmann::json::array();
    for (const auto& [name, entry] : list) {
        nlohmann::json json{{"kind", linkKindWords.at(static_cast<std::size_t>(name.kind))},
                            {"in", toPortableText(name.namer)},
                            {"name", name.typed}};
        if (entry.file) json["now"] = *entry.file;
        if (entry.notDrawn) json["not_drawn"] = alphaWords.at(static_cast<std::size_t>(*entry.notDrawn));
        entries.push_back(std::move(json));
    }
    return entries.dump(2) + '\n';
}

PathList parsePathList(std::string_view text, const fs::path& file) {
    try {
        PathList list;
        for (const nlohmann::json& json : nlohmann::json::parse(text)) {
            PathListEntry& entry =
                list[{enumNamed<ModelLink::Kind>(json.at("kind"), linkKindWords),
                      toPath(foldedName(json.at("in").get<std::string>())), json.at("name").get<std::string>()}];
            if (json.contains("now")) entry.file = json["now"].get<std::string>();
            if (json.contains("not_drawn")) entry.notDrawn = enumNamed<Alpha>(json["not_drawn"], alphaWords);
        }
        return list;
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("{}: the list is damaged ({}); mend it or delete it", toText(file),
                                             printable(asUtf8(error.what()))));
    }
}

}  // namespace mirrorlab
