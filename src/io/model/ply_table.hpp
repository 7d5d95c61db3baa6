// The numbers of a PLY file, in text or binary, whatever they stand for.
#pragma once

#include <optional>
#include <span>

#include "io/model/binary_number.hpp"
#include "io/model/model_data.hpp"

namespace mirrorlab {

/// One property of all the records of an element.
struct PlyColumn {
    BinaryNumber type;
    std::optional<BinaryNumber> countType;  // only if each record holds a list: the type of the list's length
    std::vector<double> values;
    std::vector<std::size_t> ends;  // where each record's list ends in `values`

    std::span<const double> list(std::size_t record) const {
        const std::size_t first = record == 0 ? 0 : ends[record - 1];
        return std::span(values).subspan(first, ends[record] - first);
    }
};

struct PlyElement {
    std::string name;
    std::size_t count = 0;
    std::vector<std::pair<std::string, PlyColumn>> columns{};

    /// Each gives the first column that has one of the names, or null.
    const PlyColumn* numbers(std::initializer_list<std::string_view> names) const { return find(names, false); }
    const PlyColumn* lists(std::initializer_list<std::string_view> names) const { return find(names, true); }
    const PlyColumn* find(std::initializer_list<std::string_view> names, bool ofLists) const;
};

struct PlyTable {
    std::vector<PlyElement> elements;
    std::vector<std::string> textures;

    /// Gives an empty element if the file has none of that name.
    const PlyElement& operator[](std::string_view name) const;
};

PlyTable readPlyTable(std::string_view bytes, const ModelSource& source);

}  // namespace mirrorlab
