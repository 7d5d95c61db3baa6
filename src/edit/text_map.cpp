#include "edit/text_map.hpp"

#include <algorithm>
#include <utility>

#include "io/scene/scene_text.hpp"

namespace mirrorlab {
namespace {

/// A table that is only implied starts where the key or the heading starts that implies it. That need not be its own
/// child's: in [a.b.c] and then [a.b], `a` starts with `c`.
bool startsWithADescendant(const toml::table& table, toml::source_position start) {
    for (const auto& [key, child] : table) {
        if (child.source().begin == start) return true;
        if (child.is_table() && startsWithADescendant(*child.as_table(), start)) return true;
    }
    return false;
}

}  // namespace

TextMap::TextMap(std::string text, const fs::path& file) : text_(std::move(text)), root_(parseSceneText(text_, file)) {
    lineStarts_.push_back(text_.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    for (std::size_t end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1))
        lineStarts_.push_back(end + 1);
}

/// toml++ counts a line's characters, not its bytes.
std::size_t TextMap::offsetOf(toml::source_position position) const {
    std::size_t at = lineStarts_.at(position.line - 1);
    const auto continuesACharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    for (std::size_t column = 1; column < position.column && at < text_.size(); ++column) {
        ++at;
        while (continuesACharacter(text_[at])) ++at;
    }
    return at;
}

const toml::node* TextMap::find(const Address& address) const {
    toml::node_view<const toml::node> node(static_cast<const toml::node*>(&root_));
    for (const Address::Link& link : address.links) node = std::visit([&](const auto& way) { return node[way]; }, link);
    return node.node();
}

TextMap::Form TextMap::formOf(const toml::node& node) const {
    if (const toml::array* list = node.as_array())
        return !list->empty() && formOf(list->front()) == Form::Section ? Form::Sections : Form::Value;
    if (&node == &root_) return Form::Section;
    const char first = text_[offsetOf(node.source().begin)];
    if (!node.is_table() || first == '{') return Form::Value;
    if (startsWithADescendant(*node.as_table(), node.source().begin)) return Form::Implied;
    return first == '[' ? Form::Section : Form::Implied;
}

Extent TextMap::extentOf(const toml::node& value) const {
    return {offsetOf(value.source().begin), offsetOf(value.source().end)};
}

void TextMap::addPairs(const toml::table& table, std::vector<Pair>& pairs) const {
    for (const auto& [key, child] : table) {
        const Form form = formOf(child);
        if (form == Form::Value) pairs.push_back({&child, 0, extentOf(child)});
        if (form == Form::Implied) addPairs(*child.as_table(), pairs);
    }
}

std::vector<TextMap::Pair> TextMap::pairsOf(const toml::table& table) const {
    std::vector<Pair> pairs;
    addPairs(table, pairs);
    std::sort(pairs.begin(), pairs.end(), [](const Pair& a, const Pair& b) { return a.value.begin < b.value.begin; });
    const bool isInline = formOf(table) == Form::Value;
    std::size_t before = isInline ? extentOf(table).begin + 1 : 0;
    for (Pair& pair : pairs) {
        pair.keyBegin = text_.find_first_not_of(" \t,", isInline ? before : linesOf(pair.value).begin);
        before = pair.value.end;
    }
    return pairs;
}

Extent TextMap::linesOf(const toml::table& section) const {
    const std::vector<Pair> pairs = pairsOf(section);
    const std::size_t begin = &section == &root_ ? lineStarts_.front() : offsetOf(section.source().begin);
    if (pairs.empty() && &section == &root_) return {begin, begin};
    return linesOf(Extent{begin, pairs.empty() ? begin : pairs.back().value.end});
}

Extent TextMap::linesOf(Extent extent) const {
    const auto lineAfter = [&](std::size_t at) { return std::upper_bound(lineStarts_.begin(), lineStarts_.end(), at); };
    const auto next = lineAfter(extent.end);
    return {*(lineAfter(extent.begin) - 1), next == lineStarts_.end() ? text_.size() : *next};
}

}  // namespace mirrorlab
