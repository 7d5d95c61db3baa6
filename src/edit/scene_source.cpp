#include "edit/scene_source.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "edit/removal.hpp"
#include "io/scene/toml_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

using Form = TextMap::Form;

void addNumbers(const toml::node& node, std::vector<double>& numbers) {
    if (const toml::array* list = node.as_array())
        for (const toml::node& element : *list) addNumbers(element, numbers);
    if (node.is_boolean()) numbers.push_back(node.value_or(false) ? 1 : 0);
    if (node.is_number()) numbers.push_back(node.value_or(0.0));
}

void addTexts(const toml::node& node, const Address& address, std::vector<Address>& texts) {
    if (node.is_string()) texts.push_back(address);
    if (const toml::table* table = node.as_table())
        for (const auto& [key, child] : *table) addTexts(child, address / key.str(), texts);
    if (node.is_array_of_tables())
        for (std::size_t i = 0; i < node.as_array()->size(); ++i) addTexts((*node.as_array())[i], address / i, texts);
}

}  // namespace

std::string inlineTable(const Entries& entries) {
    std::string pairs;
    for (const Entry& entry : entries)
        pairs += fmt::format("{} {} = {}", pairs.empty() ? "" : ",", tomlKey(entry.key), entry.value);
    return fmt::format("{{{} }}", pairs);
}

const TextMap& SceneSource::map() const {
    if (!map_) map_ = std::make_shared<const TextMap>(text_, home_);
    return *map_;
}

bool SceneSource::has(const Address& address) const { return map().find(address) != nullptr; }

std::size_t SceneSource::countAt(const Address& list) const {
    const toml::node* node = map().find(list);
    return node != nullptr && node->is_array() ? node->as_array()->size() : 0;
}

std::optional<std::string> SceneSource::textAt(const Address& address) const {
    const toml::node* node = map().find(address);
    return node != nullptr ? node->value_exact<std::string>() : std::nullopt;
}

std::vector<double> SceneSource::numbersAt(const Address& address) const {
    std::vector<double> numbers;
    if (const toml::node* node = map().find(address)) addNumbers(*node, numbers);
    return numbers;
}

std::string SceneSource::sourceAt(const Address& address) const {
    const toml::node* node = map().find(address);
    if (node == nullptr) return "";
    if (map().formOf(*node) == Form::Sections) {
        std::string tables;
        for (std::size_t i = 0; i < countAt(address); ++i) tables += (i == 0 ? "" : ", ") + sourceAt(address / i);
        return '[' + tables + ']';
    }
    if (map().formOf(*node) != Form::Value) return inlineTable(entriesAt(address));
    const Extent extent = map().extentOf(*node);
    return text_.substr(extent.begin, extent.end - extent.begin);
}

Entries SceneSource::entriesAt(const Address& table) const {
    const toml::node* node = map().find(table);
    if (node == nullptr || !node->is_table()) return {};
    std::multimap<toml::source_position, std::string> keys;
    for (const auto& [key, value] : *node->as_table()) keys.emplace(value.source().begin, key.str());
    Entries entries;
    for (const auto& [position, key] : keys) entries.push_back({key, sourceAt(table / key)});
    return entries;
}

std::vector<Address> SceneSource::textsUnder(const Address& address) const {
    std::vector<Address> texts;
    if (const toml::node* node = map().find(address)) addTexts(*node, address, texts);
    return texts;
}

void SceneSource::apply(std::vector<Replacement> replacements) {
    if (replacements.empty()) return;
    text_ = replaced(text_, std::move(replacements));
    map_.reset();
}

/// The new lines get the file's own line endings. A file whose last line has no ending stays so.
void SceneSource::insertLines(std::size_t at, std::string_view lines) {
    const std::string ending = text_.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    std::string text;
    for (const char letter : lines)
        if (letter != '\r') text += letter == '\n' ? ending : std::string(1, letter);
    const bool startsALine = at == 0 || text_[at - 1] == '\n' || text_.compare(0, at, byteOrderMark) == 0;
    apply({{{at, at}, startsALine ? text + ending : ending + text}});
}

void SceneSource::insert(const Address& address, const std::string& value) {
    // The pair goes into the innermost table that is written out, under a dotted key for the rest of the way.
    Address holder = address.parent();
    std::string key = tomlKey(std::get<std::string>(address.links.back()));
    if (holder.links.size() == 1 && !has(holder)) {
        insertLines(text_.size(), fmt::format("\n[{}]\n{} = {}", std::get<std::string>(holder.links[0]), key, value));
        return;
    }
    for (; !has(holder) || map().formOf(*map().find(holder)) == Form::Implied; holder = holder.parent())
        key = fmt::format("{}.{}", tomlKey(std::get<std::string>(holder.links.back())), key);

    const toml::table* table = map().find(holder)->as_table();
    if (table == nullptr) throw std::runtime_error(fmt::format("there is no table to hold {}", inQuotes(key)));
    const std::vector<TextMap::Pair> pairs = map().pairsOf(*table);
    const std::string pair = fmt::format("{} = {}", key, value);
    if (map().formOf(*table) == Form::Section) {
        const std::size_t keyBegin = pairs.empty() ? 0 : pairs.back().keyBegin;
        const std::size_t lineBegin = pairs.empty() ? 0 : map().linesOf(pairs.back().value).begin;
        insertLines(map().linesOf(*table).end, text_.substr(lineBegin, keyBegin - lineBegin) + pair);
    } else if (pairs.empty()) {
        apply({{map().extentOf(*table), fmt::format("{{ {} }}", pair)}});
    } else {
        apply({{{pairs.back().value.end, pairs.back().value.end}, ", " + pair}});
    }
}

void SceneSource::set(const Address& address, const std::string& value) {
    const toml::node* node = map().find(address);
    if (node != nullptr && map().formOf(*node) == Form::Value) {
        replace({{address, value}});
        return;
    }
    remove(address);
    insert(address, value);
}

void SceneSource::setNumbers(const Address& address, std::span<const double> numbers) {
    if (countAt(address) != numbers.size()) {
        set(address, tomlList(numbers));
        return;
    }
    const std::vector<double> old = numbersAt(address);
    std::vector<std::pair<Address, std::string>> changed;
    for (std::size_t i = 0; i < numbers.size(); ++i)
        if (old.at(i) != numbers[i]) changed.emplace_back(address / i, tomlNumber(numbers[i]));
    replace(changed);
}

void SceneSource::setTriple(const Address& address, Vec3 numbers) {
    setNumbers(address, std::array{numbers.x, numbers.y, numbers.z});
}

void SceneSource::replace(const std::vector<std::pair<Address, std::string>>& values) {
    std::vector<Replacement> replacements;
    for (const auto& [address, value] : values)
        if (const toml::node* node = map().find(address)) replacements.push_back({map().extentOf(*node), value});
    apply(std::move(replacements));
}

void SceneSource::removeAll(const std::vector<Address>& addresses) {
    std::vector<Replacement> cuts;
    for (const Address& address : addresses)
        for (const Extent extent : extentsToRemove(map(), address)) cuts.push_back({extent});
    apply(std::move(cuts));
}

void SceneSource::append(const std::string& list, const std::vector<Entries>& tables) {
    const toml::node* node = map().find(top() / list);
    std::string text;
    if (node != nullptr && map().formOf(*node) == Form::Value) {
        const toml::array& elements = *node->as_array();
        const std::size_t at = elements.empty() ? map().extentOf(*node).begin + 1 : map().extentOf(elements.back()).end;
        for (const Entries& table : tables) text += (text.empty() && elements.empty() ? "" : ", ") + inlineTable(table);
        apply({{{at, at}, text}});
        return;
    }
    for (const Entries& table : tables) {
        text += fmt::format("{}\n[[{}]]", text.empty() ? "" : "\n", list);
        for (const Entry& entry : table) text += fmt::format("\n{} = {}", tomlKey(entry.key), entry.value);
    }
    insertLines(text_.size(), text);
}

void SceneSource::insertInto(const Address& list, std::size_t place, const std::string& value) {
    const bool goesLast = place >= countAt(list);
    const Extent neighbour = map().extentOf(*map().find(list / (goesLast ? countAt(list) - 1 : place)));

    // If its neighbour has a line of its own, so does the new value.
    const std::size_t gapBegin = text_.find_last_not_of(" \t\r\n", neighbour.begin - 1) + 1;
    std::string gap = text_.substr(gapBegin, neighbour.begin - gapBegin);
    if (gap.empty()) gap = " ";
    if (goesLast)
        apply({{{neighbour.end, neighbour.end}, ',' + gap + value}});
    else
        apply({{{neighbour.begin, neighbour.begin}, value + ',' + gap}});
}

void SceneSource::insertInto(const Address& list, std::size_t place, const Entries& table) {
    if (map().formOf(*map().find(list)) == Form::Value) {
        insertInto(list, place, inlineTable(table));
        return;
    }
    std::string heading;
    for (const Address::Link& link : list.links)
        if (const auto* key = std::get_if<std::string>(&link)) heading += (heading.empty() ? "" : ".") + tomlKey(*key);
    std::string lines = "[[" + heading + "]]";
    for (const Entry& entry : table) lines += fmt::format("\n{} = {}", tomlKey(entry.key), entry.value);

    if (place == 0)
        insertLines(map().linesOf(*map().find(list / place)->as_table()).begin, lines + '\n');
    else
        insertLines(map().linesOf(*map().find(list / (place - 1))->as_table()).end, '\n' + lines);
}

void SceneSource::makeListOf(const std::string& table) {
    const toml::node* node = map().find(top() / table);
    if (node == nullptr || node->is_array()) return;
    const Extent extent = map().extentOf(*node);
    if (map().formOf(*node) == Form::Value) {
        replace({{top() / table, '[' + sourceAt(top() / table) + ']'}});
    } else if (map().formOf(*node) == Form::Section) {
        apply({{{extent.begin, text_.find(']', extent.begin) + 1}, "[[" + table + "]]"}});
    } else {
        const Entries entries = entriesAt(top() / table);
        remove(top() / table);
        append(table, {entries});
    }
}

}  // namespace mirrorlab
