#include "edit/removal.hpp"

#include <set>

namespace mirrorlab {
namespace {

using Form = TextMap::Form;

/// With the empty line that sets it apart from the section before.
Extent withGap(const TextMap& map, Extent lines) {
    const std::string_view before = std::string_view(map.text()).substr(0, lines.begin);
    if (before.ends_with("\n\r\n"))
        lines.begin -= 2;
    else if (before.ends_with("\n\n"))
        lines.begin -= 1;
    return lines;
}

/// A list may end with a comma, so the one before an element can stay.
Extent withComma(const TextMap& map, Extent element) {
    const std::string& text = map.text();
    std::size_t next = text.find_first_of(",]#", element.end);
    while (text[next] == '#') next = text.find_first_of(",]#", text.find('\n', next));
    return {element.begin, text[next] == ',' ? next + 1 : element.end};
}

void gather(const TextMap& map, const toml::node& node, std::set<const toml::node*>& values,
            std::vector<Extent>& sections) {
    const Form form = map.formOf(node);
    if (form == Form::Value) values.insert(&node);
    if (form == Form::Section) sections.push_back(withGap(map, map.linesOf(*node.as_table())));
    if (form == Form::Section || form == Form::Implied)
        for (const auto& [key, child] : *node.as_table()) gather(map, child, values, sections);
    if (form == Form::Sections)
        for (const toml::node& element : *node.as_array()) gather(map, element, values, sections);
}

void addPairs(const TextMap& map, const toml::table& table, const std::set<const toml::node*>& values,
              std::vector<Extent>& extents) {
    const std::vector<TextMap::Pair> pairs = map.pairsOf(table);
    bool oneStaysAfter = false;
    for (std::size_t left = pairs.size(); left > 0; --left) {
        const std::size_t i = left - 1;
        if (!values.contains(pairs[i].node))
            oneStaysAfter = true;
        else if (map.formOf(table) == Form::Section)
            extents.push_back(map.linesOf(pairs[i].value));
        else if (oneStaysAfter)
            extents.push_back({pairs[i].keyBegin, pairs[i + 1].keyBegin});
        else  // an inline table may not end with a comma
            extents.push_back({i == 0 ? pairs[i].keyBegin : pairs[i - 1].value.end, pairs[i].value.end});
    }
}

}  // namespace

std::vector<Extent> extentsToRemove(const TextMap& map, const Address& address) {
    const toml::node* node = map.find(address);
    if (node == nullptr) return {};
    std::vector<Extent> extents;
    std::set<const toml::node*> values;
    gather(map, *node, values, extents);

    Address holder = address.parent();
    while (map.formOf(*map.find(holder)) == Form::Implied) holder = holder.parent();
    const toml::node& container = *map.find(holder);
    if (container.is_table())
        addPairs(map, *container.as_table(), values, extents);
    else if (map.formOf(container) == Form::Value)
        extents.push_back(withComma(map, map.extentOf(*node)));
    return extents;
}

}  // namespace mirrorlab
