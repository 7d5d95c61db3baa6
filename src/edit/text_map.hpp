#pragma once

#include "edit/address.hpp"
#include "edit/replacement.hpp"
#include "io/files.hpp"
#include "io/scene/toml.hpp"

namespace mirrorlab {

/// A parsed TOML text, and where each of its values is written.
class TextMap {
public:
    /// How a node is written.
    enum class Form {
        Value,     // after an equals sign, or in a list; an inline table is one, too
        Section,   // the top of the file, or a table under a [heading]
        Sections,  // the tables under like [[headings]]
        Implied    // by a dotted key, or by a longer heading
    };

    /// A `key = value`.
    struct Pair {
        const toml::node* node;
        std::size_t keyBegin;
        Extent value;
    };

    /// Throws if the text is not TOML.
    TextMap(std::string text, const fs::path& file);

    const std::string& text() const { return text_; }
    /// Null if there is none.
    const toml::node* find(const Address& address) const;
    Form formOf(const toml::node& node) const;
    Extent extentOf(const toml::node& value) const;
    /// Of a section or an inline table, in the text's order, and with those of the tables that it implies.
    std::vector<Pair> pairsOf(const toml::table& table) const;
    /// From a section's heading to its last pair.
    Extent linesOf(const toml::table& section) const;
    /// Widened to whole lines, with the last one's ending.
    Extent linesOf(Extent extent) const;

private:
    std::size_t offsetOf(toml::source_position position) const;
    void addPairs(const toml::table& table, std::vector<Pair>& pairs) const;

    std::string text_;
    toml::table root_;
    std::vector<std::size_t> lineStarts_;
};

}  // namespace mirrorlab
